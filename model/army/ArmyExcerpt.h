#pragma once

#include "model/army/ArmyParts.h"
#include "rules/base/Result.h"

// Copying parts of one army into another, or into itself.

namespace vaward {

/// An army of just `parts`, with the contents of their divisions and the own types, abilities and spells that
/// they use.
Army excerptOf(const Army &army, const Parts &parts);

/// Adds all of `excerpt` to `army`; what is in none of its divisions goes into `division`. Units take the
/// next numbers, unless they were cut from this army and theirs are still free. A second general becomes an
/// ordinary character. Returns the new parts, or fails and changes nothing where the army would be too large.
Result<Parts> insertExcerpt(Army &army, const Army &excerpt, DivisionId division);

} // namespace vaward
