#pragma once

#include "model/game/GameState.h"

namespace vaward {

/// A game with a fresh id and seed, not yet in any library. Its options are the scenario's.
Game newGame(const QString &name, const Scenario &scenario);

/// The scenario's rules with its special rules as tags and modifiers.
SharedRules rulesInPlay(const Scenario &scenario);

/// Before any step.
GameState startOf(const Scenario &scenario);

/// A unit like `entry` of that force, with the side's next number, for one that comes into being in play.
Piece newcomer(const Scenario &scenario, const GameState &state, const Force &force, const Entry &entry);

} // namespace vaward
