#pragma once

#include "rules/set/SharedRules.h"

#include <QHash>

namespace vaward {

/// The ids of the rule sets that ship with Vaward, in the order in which they are offered.
const QList<DocumentId> &builtInRuleIds();

/// Read when first asked for. Nothing where `id` is not one of them.
std::optional<SharedRules> builtInRules(const DocumentId &id);

QList<SharedRules> allBuiltInRules();

/// The texts of format 1 that the field's data has replaced, each with what is left of it, if anything.
const QHash<QString, Passage> &replacedTexts();

/// The built-in rule set that `version` is, or was made from.
std::optional<SharedRules> originalOf(const RuleSet &version);

} // namespace vaward
