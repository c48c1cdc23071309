#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// Turns into doubts the units of a text that is a table of figures or a page of rules, and those under a
/// heading such as "Losses".
void doubtWhatIsNoArmy(ParsedLines &lines);

} // namespace vaward::lists
