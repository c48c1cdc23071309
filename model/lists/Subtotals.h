#pragma once

#include "model/lists/Clause.h"
#include "model/lists/Items.h"

namespace vaward::lists {

/// Keeps "Cavalry (4 units)" from being counted again where the lines below it list those four.
void settleSubtotals(ParsedLines &lines);

/// Leaves the four out of "4 units of cavalry: 2 knights and 2 light horse".
void dropOpeningSubtotal(QList<Item> &items);

} // namespace vaward::lists
