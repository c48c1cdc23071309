#pragma once

#include "model/game/commands/Command.h"
#include "model/game/commands/Request.h"

namespace vaward {

/// The command that reads back as `request` in that state. What is still left open in it is left out.
Command commandFor(const GameState &state, const Request &request);

/// "R2".
QString arrivalCode(ArrivalIndex arrival);
/// The words for a test's outcomes. "failed" is its worst.
const QMap<QString, std::optional<Test::Outcome>> &outcomeWords();
QString outcomeWord(std::optional<Test::Outcome> outcome);

} // namespace vaward
