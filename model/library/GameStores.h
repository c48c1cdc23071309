#pragma once

#include "model/game/session/GameSession.h"

namespace vaward {

class Library;

/// For a session of a game that is in `library`, which must outlive it.
GameStore storeIn(Library &library);

} // namespace vaward
