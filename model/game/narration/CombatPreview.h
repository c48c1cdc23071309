#pragma once

#include "model/game/state/GameState.h"
#include "rules/battle/Orders.h"
#include "rules/combat/Explanation.h"

namespace vaward {

/// A combat of a game in the form that the odds and the explanations take, for the state's rulebook.
struct CombatPreview
{
    Combat combat;
    Both<PieceCode> codes;
    Names names;
    /// The situation tags worth offering for each unit, those that are ticked included.
    Both<QList<TagId>> offered;
};

CombatPreview previewOf(const GameState &state, CombatKind kind, const Both<order::Combatant> &sides);

} // namespace vaward
