#pragma once

#include "model/scenario/MapGeometry.h"

// From what a player's hand did to a feature that looks well.

namespace vaward {

/// Draws places towards the table's edges and, where it is on, to whole inches or even centimetres.
struct Snap
{
    QRectF table;
    /// How near an edge must be to draw a place to it.
    double reach = 0;
    /// Zero for off.
    double step = 0;

    QPointF operator()(QPointF place) const;
    /// To 15 degrees where it is on.
    double angle(double degrees) const;
};

double snapStep(const BattleMap &map);

/// A rounded, slightly uneven outline that fills `box`.
Points blobIn(const QRectF &box, int seed);
/// A line that swings gently from side to side, by up to `swing`.
Points meander(QPointF from, QPointF to, double swing, int seed);

/// A feature like `model`, of the usual size. A ford or bridge turns to cross the river there, a zone runs
/// along the nearest edge, and a block takes the next division of the side whose ground it is on.
Feature placed(const Scenario &scenario, Feature model, QPointF place);

/// A feature like `model` from the path of the pointer. A stroke that goes round something is its outline,
/// smoothed; any other drags out a shape between its ends. `tolerance` is the size of the shakes to ignore.
Feature sketched(const Scenario &scenario, Feature model, const Points &stroke, double tolerance,
                 const Snap &snap);

} // namespace vaward
