#pragma once

#include "model/lists/Clause.h"

// Where one army ends and the next begins, in lists whose headings do not say.

namespace vaward::lists {

/// "English Vanguard" and "Scots Rearguard" are of two armies.
void settleOwnedParts(ParsedLines &lines);
/// "Legio I" and "Legio II" are parts of one army.
void settleFormations(ParsedLines &lines);
/// Owns up where, with all ranks chosen, the armies might be parted otherwise.
void noteUnsureBorders(ParsedLines &lines);
/// The note on a line that might begin another army.
QString takenAsSameArmy();

} // namespace vaward::lists
