#pragma once

#include "model/game/narration/GameDice.h"
#include "model/game/state/GameState.h"
#include "rules/battle/Events.h"
#include "rules/procedure/BandedTest.h"

// Who rolls, and why.

namespace vaward {

/// Tells the dice whose the next rolls are.
void nameRollers(GameDice &dice, const GameState &state, const event::Rolling &rolling);

/// What is added to the die of a command action, and why.
RollModifier commandModifier(const GameState &state, SideId side);

} // namespace vaward
