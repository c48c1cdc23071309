#pragma once

#include "rules/summary/RuleScope.h"
#include "rules/summary/Summary.h"

namespace vaward {

/// The choice of who goes first, if the rules make one, and then each phase.
QList<Reminder> turnSteps(const RuleScope &scope);

/// Its aside says what happens at the break point. It has no rows where an army never breaks.
SummaryTable moraleSummary(const RuleScope &scope);

RollSummary testSummary(const RuleScope &scope, const Test &test);

/// How characters stand with units, and the routines that the turn, the combats and the tests do not show.
QList<Reminder> otherReminders(const RuleScope &scope);
/// A routine in a line; nothing for one that the other summaries show, or that is not in force.
std::optional<Reminder> routineReminder(const RuleScope &scope, Routine::Kind kind);

/// The passages that a player's version of the rules has added or changed.
QList<Reminder> houseReminders(const RuleScope &scope);

} // namespace vaward
