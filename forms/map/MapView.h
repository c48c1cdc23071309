#pragma once

#include "forms/map/MapPainter.h"

#include <QWidget>

namespace vaward {

/// A scenario's map, to look at. Pointing at terrain tells what it does.
class MapView : public QWidget
{
    Q_OBJECT

public:
    explicit MapView(QWidget *parent = nullptr);

    /// `style.holders` shows who holds each objective.
    void present(const Scenario &scenario, const MapStyle &style = {}, const DistanceStyle &distances = {});
    /// Where a place on the table is in the widget.
    QPointF positionOf(QPointF inches) const;

    QSize sizeHint() const override;

signals:
    void objectiveClicked(vaward::ObjectiveId objective);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    MapPainter mapPainter() const;
    const Feature *featureAt(QPointF position) const;

    Scenario m_scenario;
    MapStyle m_style;
    DistanceStyle m_distances;
};

} // namespace vaward
