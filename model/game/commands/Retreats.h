#pragma once

#include "model/game/commands/Play.h"

namespace vaward {

/// A melee's loser leaves it. A distance that needs a die falls due, and so does the winner's pursuit.
void driveBack(Play &play, Piece &loser, const Piece &winner);

} // namespace vaward
