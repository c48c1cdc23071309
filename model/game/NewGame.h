#pragma once

#include "model/game/Game.h"

namespace vaward {

/// A game with a fresh id and seed, not yet in any library. Its options are the scenario's.
Game newGame(const QString &name, const Scenario &scenario);

} // namespace vaward
