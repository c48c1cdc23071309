#pragma once

#include "model/game/Piece.h"

namespace vaward {

/// In lower case: "routed", "yet to arrive".
QString whereabouts(const Piece &piece);

} // namespace vaward
