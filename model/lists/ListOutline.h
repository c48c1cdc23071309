#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// Settles what no line can say by itself: which headings open armies and which divisions, and whether a line
/// with no count is a unit. No heading is left Unsure.
void settleOutline(ParsedLines &lines);

/// Turns into doubts the units of a text that is a table of figures or a page of rules, and those under a
/// heading such as "Losses".
void doubtWhatIsNoArmy(ParsedLines &lines);

} // namespace vaward::lists
