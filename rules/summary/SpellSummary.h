#pragma once

#include "rules/summary/RuleScope.h"
#include "rules/summary/Summary.h"

namespace vaward {

/// "4 dice, each 5+: 1 strength back". It is the spell's own text where the data does not tell what it does.
QString spellInBrief(const RuleScope &scope, const Spell &spell);

/// The rolls that casting it takes: for its success or strength, and for how long it lasts.
QList<RollSummary> spellRolls(const Spell &spell);

} // namespace vaward
