#pragma once

#include "model/game/commands/Command.h"
#include "model/game/commands/Request.h"

namespace vaward {

/// What the command asks for, with its words read as things in `state`. It is not judged. For a correction,
/// take it apart with splitCorrection() first.
Result<Request> readRequest(const GameState &state, const Command &command);

/// The number of the step that `correct` or `strike` names, and the command that takes its place.
struct CorrectionWords
{
    QString step;
    /// Nothing for `strike`.
    std::optional<Command> replacement;
};

bool isCorrection(const Command &command);
Result<CorrectionWords> splitCorrection(Command command);

} // namespace vaward
