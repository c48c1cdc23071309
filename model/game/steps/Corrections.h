#pragma once

#include "model/game/Game.h"
#include "model/game/steps/Trial.h"

// Putting an earlier step right. A correction is a step of its own, and the steps between are never rolled
// again, since their figures have left the table.

namespace vaward {

/// The step that a correction of step `number` puts right: that one, unless it is itself a correction.
Result<int> stepToCorrect(const Game &game, int number, bool strikes);

/// Works out a request that has `corrects` set. `present` is the game at its head, and `then` before that
/// step. A notice points to each later step that rested on what the correction changes.
Trial tryCorrection(const Game &game, const GameState &opening, const GameState &then,
                    const GameState &present, const Request &request);

/// Whether a later step in force has corrected step `index`, from 0, or struck it out.
bool isReplaced(const Game &game, int index);
/// The hits that the step, as last corrected, put on a piece; negative for healing.
int hitsGivenBy(const Game &game, int index, const PieceCode &code);

} // namespace vaward
