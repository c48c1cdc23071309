#pragma once

#include "rules/commander/Staff.h"

// What a commander does with characters.

namespace vaward {

/// Before the units move. What a spell is good for is found from its effect, never from its name.
void castSpells(Staff &staff);
/// After the units have moved: those who are alone join a unit, go in disguise, or follow the army.
void moveCharacters(Staff &staff);
/// Before the unit's melee, by those of its characters who are likely to win.
void issueChallenges(Staff &staff, PieceId unit);

} // namespace vaward
