#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// Something in a rule set that is unsound (an error) or has no effect (a warning).
struct RuleProblem
{
    Level level = Level::Error;
    /// The key of the rule set's field, the place in it where it is a list, and the key inside that.
    QString section;
    int index = -1;
    QString field;
    QString message;

    /// "modifiers[3].self".
    QString path() const;
};

QList<RuleProblem> ruleProblems(const RuleSet &rules);

/// The slots that a modifier can change on `occasion`, and the operations that mean something for `slot`.
QList<Slot> slotsFor(Occasion occasion);
QList<Operation> operationsFor(Slot slot);

} // namespace vaward
