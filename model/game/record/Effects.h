#pragma once

#include "model/game/Game.h"
#include "model/game/state/GameState.h"
#include "rules/base/Result.h"

#include <QJsonArray>

// A step's effects are a JSON array of changes, each [owner, field, before, after]. The owner is "" for the
// game, a side's letter, or a piece's code. The field "new" brings a piece into being, or takes the last one
// away. Now and then a step also has a "checkpoint", whose `after` is the effects of the whole game so far,
// so that opening need not read older steps. A correction has a "replacement", whose `after` is the effects
// that the corrected step should have had.

namespace vaward {

enum class Direction { Forwards, Backwards };

QJsonArray effectsBetween(const GameState &before, const GameState &after);

/// The effects to store for the step at `index`. `opening` is the state before any step.
QByteArray stepEffects(const GameState &opening, int index, const GameState &before, const GameState &after,
                       const QJsonArray &replacement);
QJsonArray effectsOf(const Step &step);
QJsonArray replacementIn(const Step &correction);
/// Those that the effects put on that piece.
int hitsIn(const QJsonArray &effects, const PieceCode &code);

/// Redoes or undoes the step at `index`. After a failure `state` means nothing.
Result<> applyStep(GameState &state, const Game &game, int index, Direction direction);

/// The game after its first `steps`.
Result<GameState> stateAfter(GameState opening, const Game &game, int steps);
/// The game at its head. Fails for a step that is damaged.
Result<GameState> stateOf(const Game &game);

/// Makes effects in a state other than the one that they were made in: hits add up, lists gain and lose the
/// same items, and all else holds where the state is as it was. What follows from them is not drawn.
Result<> carryEffects(GameState &state, const QJsonArray &effects);

} // namespace vaward
