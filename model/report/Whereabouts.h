#pragma once

#include "rules/battle/Piece.h"

namespace vaward {

/// In lower case: "routed", "yet to arrive".
QString whereabouts(const Piece &piece);

} // namespace vaward
