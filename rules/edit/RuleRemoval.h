#pragma once

#include "rules/edit/RuleSections.h"

// What is removed takes with it all that needs it, and all that was there only for it.

namespace vaward {

/// What becomes of a row that makes an exception of a removed tag, such as "unless out of ammunition".
enum class Exceptions {
    /// It goes, so that no rule comes to apply where it did not.
    RemoveRow,
    /// It stays, without the exception.
    KeepRow
};

void removeItem(RuleSet &rules, RulePlace place, Exceptions exceptions = Exceptions::RemoveRow);
void replaceChart(RuleSet &rules, const QList<UnitType> &chart);

/// Follows up the removal of any items of `before` from `rules`.
void removeWhatDepended(RuleSet &rules, const RuleSet &before, Exceptions exceptions = Exceptions::RemoveRow);

} // namespace vaward
