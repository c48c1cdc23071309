#pragma once

#include "model/game/state/GameState.h"

namespace vaward {

/// Sets the state's `headline` and `why` from its result as things stand.
void wordVerdict(GameState &state);

/// Both of them.
Message verdictText(const GameState &state);

} // namespace vaward
