#pragma once

#include "model/game/commands/Play.h"

namespace vaward {

/// The combat that a command's two arguments describe.
struct CombatSetup
{
    Combat combat;
    Both<Piece *> pieces;
    Names names;
    /// The situations that the command gives.
    Both<TagCounts> ticks;
};

/// Also fills the play's CombatPreview.
CombatSetup readCombat(Play &play, CombatKind kind);

/// Objects to what the rules forbid. What rests on where units stand, which Vaward only infers, is a caution.
void judgeCombat(Play &play, const CombatSetup &setup);

} // namespace vaward
