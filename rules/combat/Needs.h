#pragma once

#include "rules/combat/Combat.h"

namespace vaward {

/// Whether a quality or trait could change what is rolled, other than through strength.
bool changesRolls(const RuleSet &rules, const TagId &id);

/// What `own` rolls against `enemy` in the open, with a line for each save. Empty where it cannot strike.
QString rollNeeded(const Rulebook &rulebook, CombatKind kind, const Troops &own, const Troops &enemy);

} // namespace vaward
