#pragma once

#include "rules/summary/RuleScope.h"
#include "rules/summary/Summary.h"

namespace vaward {

/// Shooting or melee in three steps, and what changes them.
struct CombatSummary
{
    QString dice;
    QString toHit;
    QString result;
    /// Those that hit, where they are the same for all.
    Faces faces;
    QList<SummaryTable> tables;
};

CombatSummary combatSummary(const RuleScope &scope, CombatKind kind);

/// Of both kinds of combat.
SummaryTable savesSummary(const RuleScope &scope);

/// What qualities, classes and house rules do to the chart's figures. Traits and abilities have their own
/// texts.
QList<SummaryRow> figureChanges(const RuleScope &scope);

/// The modifiers that units have for their type or its classes, such as the guns' own number to hit.
QList<SummaryRow> typeSummary(const RuleScope &scope, const Troops &unit);

/// What having the tag does, with `points` of it where it carries a number.
QList<SummaryRow> tagSummary(const RuleScope &scope, const TagId &tag, int points = 1);

/// The unit as it is when attacked in the flank.
Troops hitInFlank(const RuleScope &scope, Troops troops);

} // namespace vaward
