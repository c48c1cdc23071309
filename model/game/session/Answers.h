#pragma once

#include "model/game/session/GameSession.h"

namespace vaward {

/// For `state`, `due`, `log` and `help`.
Result<Reply> answerTo(const GameSession &session, const request::Question &question);

} // namespace vaward
