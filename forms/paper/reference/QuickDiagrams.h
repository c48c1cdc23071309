#pragma once

#include "forms/paper/parts/SummaryBlocks.h"
#include "rules/summary/CombatSummary.h"

// The drawn parts of the quick reference.

namespace vaward::paper {

/// Numbered arrows, each over its text.
Block turnStrip(const QList<Reminder> &steps, double width, const SummaryStyle &style);

/// Dice, to hit and result, in one box.
Block combatSteps(const CombatSummary &combat, double width, const SummaryStyle &style);

/// A unit from above, with its arcs of attack and shooting and what lies behind its front line, and a key at
/// the right.
Block arcsDiagram(const RuleScope &scope, double width, const SummaryStyle &style);

} // namespace vaward::paper
