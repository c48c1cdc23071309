#pragma once

#include "forms/map/MapPainter.h"

#include <QPixmap>

namespace vaward {

/// The part of a map that an editor shows, and a picture of it that is repainted only where it has changed.
class MapViewport
{
public:
    MapViewport();

    const Scenario &scenario() const { return m_scenario; }
    MapPainter mapPainter() const { return MapPainter(m_scenario, m_style); }
    void setScenario(const Scenario &scenario);
    const MapStyle &style() const { return m_style; }
    void setStyle(const MapStyle &style);
    /// Leaves these out of the picture while the editor paints them itself.
    void lift(const QSet<FeatureId> &features);

    void resize(QSize size);
    /// From inches to pixels.
    QTransform transform() const;
    QPointF placeAt(QPointF position) const { return transform().inverted().map(position); }
    /// The inches in one pixel.
    double pixel() const { return 1 / transform().m11(); }

    /// At 1 the whole table fits.
    double zoom() const { return m_zoom; }
    /// What is at the pixel `about` stays there.
    void zoomTo(double zoom, QPointF about);
    void pan(QPointF pixels);
    void reveal(QPointF place);

    /// Whether painting the whole picture takes longer than a frame.
    bool isSlow() const { return m_slow; }
    /// When `hurried`, the old picture is stretched to a new zoom or position and not repainted.
    void paint(QPainter &painter, double pixelRatio, bool hurried);
    /// The patches of the picture that the next paint() renews. None overlaps another.
    const QList<QRect> &spoiled() const { return m_spoiled; }

private:
    void spoil(const Feature &feature);
    void repaint(const QRect &part);

    Scenario m_scenario;
    MapStyle m_style;
    QSet<FeatureId> m_lifted;
    QSize m_size{1, 1};
    double m_zoom = 1;
    /// From the middle of the map to what is in the middle of the view, in inches.
    QPointF m_shift;

    QPixmap m_picture;
    QTransform m_pictureTransform;
    QList<QRect> m_spoiled;
    bool m_slow = false;
};

} // namespace vaward
