#pragma once

#include "model/scenario/BattleMap.h"

namespace vaward {

enum class Landscape { Open, Mixed, Close };

/// Replaces the map's terrain with a plausible table, the same for the same seed. Its pieces do not overlap,
/// and a river can always be crossed. All that is not terrain stays.
void scatterTerrain(BattleMap &map, int seed, Landscape landscape = Landscape::Mixed);

} // namespace vaward
