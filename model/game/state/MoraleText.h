#pragma once

#include "model/game/state/GameState.h"

namespace vaward {

/// How near a side is to breaking, in words.
struct MoraleText
{
    /// The number to show large, and the words beside it: 8 "from breaking", 2 "lost", nothing "Broken".
    std::optional<int> figure;
    Message caption;
    /// "11, less 2 units lost, The ford (1)".
    Message working;
};

MoraleText moraleText(const GameState &state, SideId side);

} // namespace vaward
