#pragma once

#include "model/scenario/Audience.h"

#include <QRectF>
#include <QSet>
#include <QTransform>

class QPainter;

namespace vaward {

/// How a map is drawn, and for whom.
struct MapStyle
{
    Audience audience = Audience::Host;
    /// Without colour the kinds of terrain are told by their patterns, and the sides by black and white.
    bool colour = true;
    bool grid = true;
    /// Distances along the north and west edges, and the way north, in a margin round the table.
    bool measurements = true;
    /// Who holds which objective; as at the start where not given.
    std::optional<QMap<ObjectiveId, SideId>> holders;
    /// Enlarges lettering and symbols. At 1 a letter is about a sixtieth of the map's width high.
    double symbolScale = 1;
    /// The margin is left unpainted; this says that what shows through it is dark.
    bool onDark = false;
    /// Without it the open ground is left unpainted, which saves ink.
    bool ground = true;

    bool operator==(const MapStyle &) const = default;
};

/// A line of a map's key.
struct KeyEntry
{
    /// "Wood".
    QString name;
    /// What it does under the scenario's rules; may be empty.
    QString effect;
    Feature sample;
};

/// Paints a scenario's map as lines, shapes and text, alike on a screen, in a PDF and in an SVG file.
/// The scenario must outlive it.
class MapPainter
{
public:
    explicit MapPainter(const Scenario &scenario, MapStyle style = {});

    /// As large as fits, in the middle of `frame`.
    void paint(QPainter &painter, const QRectF &frame) const;
    /// The width of all that paint() draws, divided by its height.
    double aspectRatio() const;
    /// From inches on the table to where paint() puts them.
    QTransform transformFor(const QRectF &frame) const;

    /// One for each kind of thing that the map shows.
    QList<KeyEntry> key(const DistanceStyle &distances = {}) const;
    /// Best in a frame half as wide again as it is high.
    void paintSample(QPainter &painter, const QRectF &frame, const Feature &sample) const;

    // For an editor, which repaints in parts. The painter's own units are inches on the table.

    /// The table with its margin.
    QRectF extent() const;
    /// All that touches `part`, but for the features `leftOut`. Nothing is cut off at the table's edge.
    void paintTable(QPainter &painter, const QRectF &part, const QSet<FeatureId> &leftOut = {}) const;
    void paintFeatures(QPainter &painter, const QList<Feature> &features) const;
    /// The table's edge and the measurements.
    void paintMargin(QPainter &painter) const;
    /// Contains all that is painted for the feature, with its caption.
    QRectF reachOf(const Feature &feature) const;
    /// The features that the audience may see, in the order in which pointing finds them.
    QList<const Feature *> topmostFirst() const;
    /// Its trace, or the ring round an objective, or the box round a label.
    QList<QPointF> outlineOf(const Feature &feature) const;
    /// Whether `place` is on the feature as it is painted, or within `margin` of it.
    bool isOn(const Feature &feature, QPointF place, double margin) const;

private:
    void paintLayers(QPainter &painter, QList<const Feature *> features, bool withGrid) const;
    void paintGrid(QPainter &painter) const;

    const Scenario &m_scenario;
    MapStyle m_style;
    /// The width of a fine line, in inches.
    double m_dot;
};

} // namespace vaward
