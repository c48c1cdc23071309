#pragma once

#include "model/game/session/GameSession.h"

namespace vaward {

/// Has the commander play what is left of a side's turn, with Vaward's dice. The reply tells every step.
Result<Reply> playAutomatically(GameSession &session, const request::Auto &wanted);

} // namespace vaward
