#pragma once

#include "model/game/state/GameState.h"

#include <QJsonValue>

namespace vaward {

/// A part of the state that a step can change, as a saved game has it: with ids, codes and names where the
/// engine has places in lists. Its `owner` is the place of a side or of a piece, and zero for the game.
struct StateField
{
    QLatin1String key;
    std::function<bool(const GameState &, const GameState &, size_t owner)> differs;
    /// Null for an optional value that is not there.
    std::function<QJsonValue(const GameState &, size_t owner)> get;
    /// Throws json::Refusal. What names a tag, a spell or a piece that is gone is left out.
    std::function<void(GameState &, size_t owner, const QJsonValue &)> set;
};

using StateFields = std::vector<StateField>;

const StateFields &gameFields();
const StateFields &sideFields();
const StateFields &pieceFields();

} // namespace vaward
