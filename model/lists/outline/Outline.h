#pragma once

#include "model/lists/phrases/Clause.h"

namespace vaward::lists {

/// Gives every heading and every line of one phrase its role, by one scored choice each, from top to bottom.
/// A narrow choice is a doubt.
void settleOutline(ParsedLines &lines);

QString takenAsSameArmy();

} // namespace vaward::lists
