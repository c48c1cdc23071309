#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// A whole subject of a rule set, which is spread over several of its sections.
enum class RulePart { Ammunition, Saves, Commanders, Personalities, Magic, Traits, OptionalRules };

QList<RulePart> partsIn(const RuleSet &rules);
QString partName(RulePart part);
/// With all that depends on it.
void dropPart(RuleSet &rules, RulePart part);

/// The dice, turn, situations, qualities, table and break rule alone, with one plain type.
RuleSet bareMechanics(const RuleSet &rules);

} // namespace vaward
