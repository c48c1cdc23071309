#pragma once

#include "forms/army/Fields.h"
#include "forms/common/Workspace.h"

namespace vaward {

/// The library's armies, those made for `rules` first and the others with the name of theirs. A key is an id.
QList<Offer> armyOffers(Workspace &workspace, const DocumentId &rules);

/// Complains where it cannot be read.
std::optional<Army> offeredArmy(Workspace &workspace, const QString &key);

/// The built-in rule sets and the player's own. A key is an id.
QList<Offer> ruleSetOffers(const QList<SharedRules> &ruleSets);

} // namespace vaward
