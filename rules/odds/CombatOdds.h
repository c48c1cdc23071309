#pragma once

#include "rules/odds/Odds.h"

namespace vaward {

/// All that a player wants to know before a combat.
struct CombatOdds
{
    CombatKind kind = CombatKind::Melee;
    /// The hits that each unit can take as it begins.
    Both<int> left;
    Both<double> hitsTaken;
    Odds round;
    Odds finish;

    const Odds &over(Span span) const { return span == Span::OneRound ? round : finish; }
    /// That one round or shot costs the unit in `role` nothing.
    double chanceUnhurt(Role role) const;
};

/// `budget` holds for each of its parts. `span` is that of `finish`.
Result<CombatOdds> combatOddsOf(const Rulebook &rulebook, const Combat &combat, OddsBudget budget = {},
                                Span span = Span::ToFinish);

} // namespace vaward
