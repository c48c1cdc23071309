#pragma once

#include "rules/edit/RuleSections.h"

namespace vaward {

// A part that is removed takes with it the modifiers that could no longer apply, and both functions return
// how many those are. A reference that needs a player's choice stays, for ruleProblems() to point at.

int removeItem(RuleSet &rules, RulePlace place);
int replaceChart(RuleSet &rules, const QList<UnitType> &chart);

} // namespace vaward
