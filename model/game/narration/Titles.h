#pragma once

#include "model/game/record/StepAccount.h"
#include "model/game/state/GameState.h"
#include "rules/battle/Orders.h"

namespace vaward {

/// What the events of an order have shown, as far as its title needs it.
struct Highlights
{
    std::optional<CombatResult> fought;
    /// By a spell, a rally or the players.
    std::optional<int> healed;
    std::optional<int> struck;
    bool commandFailed = false;
    Message retreat;
    /// "Nerve test: 5 of 7 passed".
    Message test;
    Pieces commanders;
    Pieces newcomers;
};

/// Gives the account its titles, and the news that follows from the order itself rather than from an event.
void entitle(StepAccount &account, const GameState &before, const GameState &after, const Order &order,
             const Highlights &highlights);

} // namespace vaward
