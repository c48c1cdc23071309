#pragma once

#include "model/scenario/Sides.h"

#include <QPointF>

namespace vaward {

using FeatureId = Serial<struct FeatureIdKind>;
using ObjectiveId = Serial<struct ObjectiveIdKind>;

/// Something drawn on the table. Its points are in inches from the north-west corner.
struct Feature
{
    enum class Kind { Terrain, Zone, Objective, Label, Block };

    FeatureId id;
    Kind kind = Kind::Terrain;
    Terrain terrain = Terrain::Hill;
    QList<QPointF> points;
    QString text;
    std::optional<SideId> side;
    ObjectiveId objective;
    /// What a block stands for.
    Selection troops;

    bool operator==(const Feature &) const = default;
};

struct BattleMap
{
    double widthInches = 72;
    double depthInches = 48;
    /// What the table is measured in on screen and on paper.
    DistanceUnit unit = DistanceUnit::Inches;
    QList<Feature> features;

    bool operator==(const BattleMap &) const = default;
};

} // namespace vaward
