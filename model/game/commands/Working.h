#pragma once

#include "model/game/Command.h"
#include "model/game/GameSession.h"

#include <QJsonArray>

namespace vaward {

/// A command worked out, and not yet stored.
struct Working
{
    Preview preview;
    /// It means something only where the preview is complete.
    GameState after;
    /// For a correction: the effects that the corrected step should have had.
    QJsonArray replacement;
};

/// The number of the step that `step` corrects or strikes out; zero for an ordinary one.
int stepCorrectedBy(const Step &step);
/// Whether a later step in force has corrected step `index`, from 0, or struck it out.
bool isReplaced(const Game &game, int index);
/// The hits that the step, as last corrected, put on a piece; negative for healing.
int hitsGivenBy(const Game &game, int index, const PieceCode &code);

/// `state` is the game at its head. A correction takes back the old step's effects and adds the new one's;
/// the steps between are never worked out again, since their figures have left the table.
Working workOut(const Game &game, const Rulebook &rulebook, const GameState &state, const Command &command);

} // namespace vaward
