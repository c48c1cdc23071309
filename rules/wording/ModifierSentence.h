#pragma once

#include "rules/set/RuleSet.h"

// A modifier in words, as the rule set's mechanics have it. The modifier need not be one of the rule set's
// own.

namespace vaward {

/// "In melee, when the target is flanked, double the dice."
QString modifierSentence(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style = {});
/// The same without its occasion, to stand under a heading: "When the target is flanked, double the dice."
QString modifierLine(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style = {});

/// "In melee"; empty for a change to a unit's figures.
QString modifierOccasion(const RuleSet &rules, const Modifier &modifier);
/// "the target is flanked"; empty where it always holds.
QString modifierCondition(const RuleSet &rules, const Modifier &modifier);
/// "double the dice".
QString modifierEffect(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style = {});

/// "the dice", "its move".
QString slotPhrase(const RuleSet &rules, Occasion occasion, Slot slot);
/// "the target" where the modifier is about striking, otherwise "the enemy".
QString enemyPhrase(const Modifier &modifier);
bool isDistance(Slot slot);
/// Whether only an attacker can meet it, by the facts behind its situations.
bool impliesAttacking(const RuleSet &rules, const Condition &condition);

/// With its first letter small, but not in an abbreviation, nor in German, which keeps the capital of a noun.
QString withinSentence(QString name);
/// The names of types, abilities and spells keep their capitals.
QString tagNameInSentence(const RuleSet &rules, const TagId &id);

} // namespace vaward
