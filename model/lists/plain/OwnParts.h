#pragma once

#include "model/army/Army.h"
#include "model/lists/plain/Statement.h"
#include "rules/base/Result.h"

// An army's own types, abilities and spells in the plain form. Their details are the fields of a .vaward
// file.

namespace vaward::lists {

QList<Statement> ownPartStatements(const Army &army);

bool isOwnPart(const Statement &statement);

/// Adds the type, ability or spell, or replaces the one with its id. The id may be left to follow the name.
Result<> addOwnPart(Army &army, const Statement &statement);

/// An id made from `name`: "fire-ball".
QString idFromName(const QString &name);

} // namespace vaward::lists
