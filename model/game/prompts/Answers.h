#pragma once

#include "model/game/Command.h"
#include "model/game/GameSession.h"

namespace vaward {

/// For `state`, `due`, `log` and `help`.
Result<Reply> answerTo(const GameSession &session, const Command &question);

} // namespace vaward
