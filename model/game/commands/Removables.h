#pragma once

#include "model/game/state/GameState.h"
#include "rules/battle/Orders.h"

namespace vaward {

/// What `unmark` can take from a piece, or give back to it.
struct Removable
{
    QString word;
    Message name;
    bool isMarker = false;
    order::Unmark order;
};

/// Each once.
QList<Removable> removablesOf(const GameState &state, const Piece &piece);
/// The one that the order takes or gives back, if there is any.
std::optional<Removable> removableFor(const GameState &state, const order::Unmark &order);

} // namespace vaward
