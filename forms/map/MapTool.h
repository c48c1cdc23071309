#pragma once

#include "model/scenario/BattleMap.h"

namespace vaward {

/// What the pointer does on the map.
struct MapTool
{
    enum class Mode { Select, Draw, Ruler };

    Mode mode = Mode::Select;
    /// What it draws.
    Feature model;

    /// For object names: "hill", "ruler".
    QString id() const;
    QString name() const;
    /// How to use it, in a sentence or two.
    QString hint() const;
    bool operator==(const MapTool &) const = default;
};

/// Select, the kinds of terrain, the markers and the ruler.
QList<MapTool> allMapTools();

} // namespace vaward
