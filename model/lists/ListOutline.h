#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// Settles what no line can say by itself: which headings open armies and which divisions, and whether a line
/// with no count is a unit. No heading is left Unsure.
void settleOutline(ParsedLines &lines);

} // namespace vaward::lists
