#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// Makes each Unsure heading an army's, a division's or a mere title, by its place and its look.
void chooseRanks(ParsedLines &lines);

} // namespace vaward::lists
