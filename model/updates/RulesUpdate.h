#pragma once

#include "model/document/Document.h"
#include "rules/edit/Differences.h"

namespace vaward {

/// What other rules would do to an army, a scenario or a game.
struct RulesUpdate
{
    /// The document under those rules. It has every unit and character that it had.
    Document updated;
    /// What changes for its own troops, a sentence each.
    QStringList consequences;
    QList<RuleDifference> differences;
    /// Why it cannot be accepted; empty if it can.
    QString obstacle;
};

/// Whether the document, or an army in it, holds another version of `latest`.
bool isBehind(const Document &document, const SharedRules &latest);

/// `rules` may be a later version of the document's rules, or another rule set.
RulesUpdate rulesUpdate(const Document &document, const SharedRules &rules, const DistanceStyle &style = {});

} // namespace vaward
