#pragma once

#include "rules/commander/Staff.h"

namespace vaward {

struct Shot
{
    PieceId target;
    /// The share of what the target has left that it can expect to take.
    double harm = 0;
};

/// The enemy in range, arc and sight that it would harm most; for the style `rush`, the nearest.
Shot bestShot(Staff &staff, const Sighting &unit);
bool takeShot(Staff &staff, PieceId unit, PieceId target);

} // namespace vaward
