#pragma once

#include "model/scenario/BattleMap.h"

// What a piece of terrain is in play, once the host's own rule for it is heeded.

namespace vaward {

/// The kind that facts see, and that decides what it overrides. Nothing for open ground, or what is no
/// terrain.
std::optional<Terrain> kindInPlay(const Feature &feature);

/// The rows that hold on it, whatever their `kinds`.
QList<TerrainRow> rowsInPlay(const Feature &feature, const FieldRules &field);

} // namespace vaward
