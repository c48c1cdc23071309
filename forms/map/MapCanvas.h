#pragma once

#include "forms/common/Editing.h"
#include "forms/map/Grips.h"
#include "forms/map/MapTool.h"
#include "forms/map/MapViewport.h"

#include <QTimer>
#include <QWidget>

namespace vaward {

/// The degrees by which a key or a button turns things.
constexpr double turnStep = 15;

/// The map that a host draws on. A drag changes the scenario once, when the button is let go.
class MapCanvas : public QWidget
{
    Q_OBJECT

public:
    explicit MapCanvas(Editing<Scenario> &editing, QWidget *parent = nullptr);

    const MapTool &tool() const { return m_tool; }
    void setTool(const MapTool &tool);
    void setSnapping(bool on) { m_snapping = on; }
    const MapStyle &mapStyle() const { return m_view.style(); }
    void setMapStyle(const MapStyle &style);

    QList<Feature> selection() const;
    void select(const QList<FeatureId> &features);
    /// Steps through the features, forwards or back.
    void selectNext(int step);
    /// Steps through the points of the selected feature, which the arrow keys then move.
    void selectNextPoint();
    void duplicateSelection();
    void removeSelection();
    void turnSelection(double degrees);

    double zoom() const { return m_view.zoom(); }
    /// At 1 the whole table fits.
    void setZoom(double zoom);
    /// Where a place on the table is in the widget.
    QPointF positionOf(QPointF inches) const { return m_view.transform().map(inches); }
    QList<Grip> grips() const;
    /// The grid, and where the pointer is or what it is measuring.
    QString readout() const;

    QSize sizeHint() const override;

signals:
    void toolChanged();
    void selectionChanged();
    void readoutChanged();
    /// The selected feature was just made and needs its words, or the player asks to edit it.
    void detailsWanted();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What is under way while a button is down.
    struct Gesture
    {
        enum class Kind { Pan, Lasso, Drag, Draw, Measure };

        Kind kind;
        /// In inches; for a pan, in pixels.
        Points path;
        Grip grip;
        /// What is being dragged or drawn, as it stands.
        QList<Feature> preview;
    };

    void follow();
    void viewMoved();
    Snap snap() const;
    const Feature *featureAt(QPointF place) const;
    std::optional<Grip> gripAt(QPointF place) const;
    void put(const QString &name, const QList<Feature> &features, const QString &mergeKey = {});
    /// Tells the player where it has not.
    bool hasRoomFor(const QList<Feature> &more);
    void add(const Feature &feature, bool keepTool);

    void beginSelecting(QPointF place, bool adding);
    void carryOn(Gesture &gesture, Qt::KeyboardModifiers modifiers);
    void finish(const Gesture &gesture, Qt::KeyboardModifiers modifiers);
    void abandonGesture();
    void showCursorFor(QPointF place);
    void pressArrow(QPointF direction, Qt::KeyboardModifiers modifiers);
    void pressEnter();
    bool pressEscape();

    Editing<Scenario> &m_editing;
    MapViewport m_view;
    MapTool m_tool;
    bool m_snapping = false;
    QList<FeatureId> m_selected;
    std::optional<int> m_chosenPoint;
    std::optional<Gesture> m_gesture;
    std::optional<QLineF> m_ruler;
    /// The place that the mouse or the arrow keys last pointed at.
    QPointF m_pointer;
    bool m_pointingByKeys = false;
    /// Runs while a slow map is being zoomed, panned or resized.
    QTimer m_hurry;
};

} // namespace vaward
