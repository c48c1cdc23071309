#pragma once

#include "model/game/GameState.h"

namespace vaward {

constexpr int mostMoraleDice = 3;

/// How near a side is to breaking.
struct Morale
{
    /// Those that have arrived, without summoned and raised ones.
    int units = 0;
    int unitsLost = 0;
    int leadersLost = 0;
    /// Its break point; nothing where it has none.
    std::optional<int> level;
    /// What is left of `level`, never under zero.
    std::optional<int> toBreak;
    /// The army morale rule has taken effect.
    bool broken = false;
    /// Victory points from objectives.
    int points = 0;

    /// The number to show large, and the words beside it: 8 "from breaking", 2 "lost", nothing "Broken".
    std::optional<int> figure;
    Message caption;
    /// "11, less 2 units lost, The ford (1)".
    Message working;
};

Morale moraleOf(const Scenario &scenario, const GameState &state, SideId side);

} // namespace vaward
