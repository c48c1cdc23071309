#pragma once

#include "rules/summary/RuleScope.h"
#include "rules/summary/Summary.h"

// The conditions and effects of modifiers, as short as they can be said.

namespace vaward {

/// Their names within a line. A class that only one or two of the types in scope have goes by their names.
QStringList shortNames(const RuleScope &scope, const QList<TagId> &tags);

/// "in woods, unless Archers or Light Infantry"; empty where it always holds.
QString shortCondition(const RuleScope &scope, Condition condition);

/// Both conditions of a modifier, and what it counts: "Cavalry, enemy: Pikemen", "Rage, per point". In
/// shooting it speaks of the shooter and the target, whichever of them the modifier belongs to.
QString shortSubject(const RuleScope &scope, const Modifier &modifier);

/// The effect and its faces, with no subject: "−1 defence", or "−1" under a heading that says what changes.
SummaryRow shortEffect(const RuleScope &scope, const Modifier &modifier, bool underHeading = false);

/// Whether it says outright which faces hit.
bool setsFacesThatHit(const Modifier &modifier);
/// Whether it is about the hits that its unit takes, as opposed to those that it gives.
bool isDefensive(const Modifier &modifier);
/// Whether it only lets the players add what they like, as bonus dice do, and so is no rule to print.
bool isFreeBonus(const RuleScope &scope, const Modifier &modifier);
bool appliesIn(const Modifier &modifier, CombatKind kind);

/// "½", "⅓", "2", "1.5".
QString factorText(double factor);

} // namespace vaward
