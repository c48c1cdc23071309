#include "rules/odds/CombatOdds.h"

namespace vaward {

double CombatOdds::chanceUnhurt(Role role) const
{
    double chance = 0;
    for (const Outcome &outcome : round.outcomes) {
        const Health &after = outcome.health[role];
        if (after.left >= left[role] && after.fate != Fate::Destroyed)
            chance += outcome.chance;
    }
    return chance;
}

Result<CombatOdds> combatOddsOf(const Rulebook &rulebook, const Combat &combat, OddsBudget budget, Span span)
{
    const Result<Odds> finish = oddsOf(rulebook, combat, span, budget);
    if (!finish)
        return failure(finish.error());
    const Result<Odds> round = oddsOf(rulebook, combat, Span::OneRound, budget);
    if (!round)
        return failure(round.error());
    const Result<Both<double>> hits = expectedHits(rulebook, combat, budget);
    if (!hits)
        return failure(hits.error());
    const Both<Fighter> fighters = fightersOf(rulebook, combat);
    return CombatOdds{
        combat.kind, {fighters.attacker.health.left, fighters.defender.health.left}, *hits, *round, *finish};
}

} // namespace vaward
