#pragma once

#include "model/army/Army.h"
#include "model/lists/plain/Statement.h"

namespace vaward::lists {

/// The whole army but for its id and portraits, as the plain form and Vaward's spreadsheets give it.
QList<Statement> statementsOf(const Army &army);

/// Whether `rules` differ from the built-in set of their id, or there is none.
bool areHouseRules(const SharedRules &rules);
/// A few characters that tell one version of a rule set from another.
QString markOfRules(const SharedRules &rules);

/// The armies in the plain form.
QString plainText(const QList<Army> &armies);

} // namespace vaward::lists
