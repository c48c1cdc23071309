#pragma once

#include "model/scenario/BattleMap.h"
#include "rules/base/Result.h"

namespace vaward {

constexpr int mostMapFeatures = 1'000;
/// Of all features together.
constexpr int mostMapPoints = 20'000;

/// Fails, with the limit, for a map that would take too long to draw and print.
Result<> checkMapSize(const QList<Feature> &features);

} // namespace vaward
