#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// Decides whether a division with troops on its own line, as "Irish Brigade: 2 foot", takes the lines below.
/// The headings must have their ranks.
void settleDivisionEnds(ParsedLines &lines);

} // namespace vaward::lists
