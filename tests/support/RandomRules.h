#pragma once

#include "rules/combat/Combat.h"
#include "rules/dice/SeededDice.h"

namespace vaward {

/// A small rule set with any mechanics, and modifiers on any slot.
RuleSet randomRules(SeededDice &random);

/// Any two types of `rules`, with some tags and hits. The rules may forbid it.
Combat randomCombat(const Rulebook &rulebook, SeededDice &random);

} // namespace vaward
