#pragma once

#include "model/game/commands/Play.h"

// The banded tests that units take.

namespace vaward {

/// Each of `units` rolls for `test`, and those that fail retreat or rout.
void rollTestFor(Play &play, const QList<Piece *> &units, const Test &test);

} // namespace vaward
