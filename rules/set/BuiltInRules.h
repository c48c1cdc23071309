#pragma once

#include "rules/set/SharedRules.h"

namespace vaward {

/// The ids of the rule sets that ship with Vaward, in the order in which they are offered.
const QList<DocumentId> &builtInRuleIds();

/// Read when first asked for. Nothing where `id` is not one of them.
std::optional<SharedRules> builtInRules(const DocumentId &id);

QList<SharedRules> allBuiltInRules();

/// The built-in rule set that `version` is, or was made from.
std::optional<SharedRules> originalOf(const RuleSet &version);

} // namespace vaward
