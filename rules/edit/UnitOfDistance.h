#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// Puts the rules into `unit`, with each distance as long as it was, those in texts included. Figures are
/// rounded to whole numbers.
void convertDistances(RuleSet &rules, DistanceUnit unit);

/// The names of the routines that roll a distance, a unit for each pip, which no conversion can keep.
QStringList rolledDistances(const RuleSet &rules);

} // namespace vaward
