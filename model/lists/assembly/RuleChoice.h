#pragma once

#include "model/lists/Reading.h"
#include "model/lists/plain/SourceLine.h"

namespace vaward::lists {

/// The rule set that a "Rules:" line means, by its id, its name or words of its name.
std::optional<SharedRules> rulesNamedBy(const Statement &statement, const QList<SharedRules> &ownRules);

/// The rule set whose words leave least of the list unread.
SharedRules bestRulesFor(const SourceLines &lines, const ReadOptions &options);

} // namespace vaward::lists
