#pragma once

#include "model/game/GameState.h"

#include <QJsonArray>

// A step's effects are a JSON array of changes, each [owner, field, before, after]. The owner is "" for the
// game, a side's letter, or a piece's code. The field "new" brings a piece into being. Now and then a step
// also has a "checkpoint", whose `after` is the effects of the whole game so far, so that opening need not
// read older steps. A correction has a "replacement", whose `after` is the effects that the corrected step
// should have had.

namespace vaward {

enum class Direction { Forwards, Backwards };

/// `after` has every piece of `before`.
QJsonArray effectsBetween(const GameState &before, const GameState &after);

/// The effects to store for the step at `index`.
QByteArray stepEffects(const Scenario &scenario, int index, const GameState &before, const GameState &after,
                       const QJsonArray &replacement);
QJsonArray effectsOf(const Step &step);
/// Those that the effects put on that piece.
int hitsIn(const QJsonArray &effects, const PieceCode &code);
/// Without parsing the step.
bool changesTurn(const Step &step);
QJsonArray replacementIn(const Step &correction);

/// Redoes or undoes the step at `index`. After a failure `state` means nothing.
Result<> applyStep(GameState &state, const Game &game, int index, Direction direction);

/// The game after its first `steps`.
Result<GameState> stateAfter(const Game &game, int steps);

/// Makes or takes back `effects` in a state that later steps have changed. Those that Carry::Fades are left
/// out unless `isRecent`.
Result<> carryEffects(GameState &state, const QJsonArray &effects, Direction direction, bool isRecent);

} // namespace vaward
