#pragma once

#include "model/scenario/Scenario.h"

// A map in words, translated, and measured in the map's own unit.

namespace vaward {

/// "Hill".
QString terrainName(Terrain terrain);
/// "Hill", "Deployment zone".
QString kindName(const Feature &feature);
/// What the map writes on it or beside it; empty for unnamed terrain.
QString captionOf(const Scenario &scenario, const Feature &feature);
/// Its caption, or else its kind.
QString featureName(const Scenario &scenario, const Feature &feature);
/// Its caption, or else its kind and its middle: "Obstacle at 12", 24"".
QString nameOrPlace(const Scenario &scenario, const Feature &feature);
/// What a piece of terrain does, under these rules and its own; empty where it does nothing.
QString terrainEffect(const RuleSet &rules, const Feature &piece, const DistanceStyle &style = {});

/// 34½" or 88 cm.
QString lengthText(const BattleMap &map, double inches);
/// 6' × 4', 40" × 30" or 180 × 120 cm.
QString tableText(const BattleMap &map);
/// For laying out the table: its size, and how far its middle is from the west and north edges.
QString placeText(const BattleMap &map, const Feature &feature);

} // namespace vaward
