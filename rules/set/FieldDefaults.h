#pragma once

#include "rules/set/SharedRules.h"

namespace vaward {

/// The rules as they are played. Those of format 1 have no field and no facts: they take those of the
/// built-in set that they are or descend from, as far as its tags still exist, and otherwise plain ones; its
/// texts that this data replaces go. Any others come back as they are. Documents keep what they stored, so
/// that its hash never changes.
RuleSet withFieldRules(RuleSet rules);
SharedRules withFieldRules(const SharedRules &rules);

/// Whether they differ by no more than withFieldRules() supplies.
bool areSameRules(const SharedRules &one, const SharedRules &other);

} // namespace vaward
