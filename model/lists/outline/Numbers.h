#pragma once

#include "model/lists/phrases/Clause.h"

namespace vaward::lists {

/// Settles what the numbers of a list count, once its lines have their roles: the units below them, figures,
/// or units. What the player has said comes first. See ReadOptions for `figuresInUnit`.
void settleNumbers(ParsedLines &lines, std::optional<int> figuresInUnit);

} // namespace vaward::lists
