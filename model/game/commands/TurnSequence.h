#pragma once

#include "model/game/commands/Play.h"

namespace vaward {

/// While it is open who goes first, nothing has run out or fallen due for either side. This settles it for
/// the side that the state shows.
void beginTurnIfWaiting(Play &play);

/// The same, for the side whose piece the command names first.
void beginTurnWithDeed(Play &play);

/// "Turn 2, The Midlish Host: Melee".
Message momentText(const Battle &battle);

} // namespace vaward
