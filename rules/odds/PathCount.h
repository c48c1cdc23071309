#pragma once

#include "rules/combat/Matchup.h"

namespace vaward {

/// About how many ways the dice of one round can fall: the mean, over random paths, of the product of the
/// choices along each (Knuth's estimate of the size of a tree). With `anyState` each path starts from a
/// random state up to `standing`. The same question always gets the same answer.
double estimatedPaths(const Matchup &matchup, const Both<Health> &health, bool anyState);

} // namespace vaward
