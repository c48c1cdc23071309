#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// The index of the first modifier that could give one unit more saves in one combat than are ever rolled.
std::optional<int> saveBeyondLimit(const RuleSet &rules);

} // namespace vaward
