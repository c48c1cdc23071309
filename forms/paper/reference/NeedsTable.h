#pragma once

#include "forms/paper/reference/Tonight.h"

namespace vaward::paper {

/// Who needs what: for each of a side's kinds of unit, what it rolls against each of the enemy's, front to
/// front in the open. Rows that read the same are one. There are several where the enemy has many kinds, and
/// none where there is no enemy. Without traits, a kind is a type.
QList<Table> needsTables(const Tonight &tonight, SideId side, bool withTraits);

/// Whether qualities and traits would make too many kinds to read.
bool hasTooManyKinds(const Tonight &tonight);

} // namespace vaward::paper
