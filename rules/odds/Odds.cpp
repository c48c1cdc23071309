#include "rules/odds/Odds.h"

#include "rules/odds/Chain.h"

namespace vaward {
namespace {

template <class Weight>
double weighed(const std::vector<Outcome> &outcomes, Weight weight)
{
    double sum = 0;
    for (const Outcome &outcome : outcomes)
        sum += outcome.chance * weight(outcome);
    return sum;
}

bool wins(const Outcome &outcome, Role role)
{
    const auto isBeaten = [&](Role unit) {
        return outcome.health[unit].fate != Fate::Holds && !outcome.breaksOff[unit];
    };
    return !isBeaten(role) && isBeaten(opposite(role));
}

} // namespace

double Odds::chanceOf(Role role, Fate fate) const
{
    return weighed(outcomes, [=](const Outcome &outcome) { return outcome.health[role].fate == fate; });
}

double Odds::meanLeft(Role role) const
{
    return weighed(outcomes, [=](const Outcome &outcome) { return outcome.health[role].left; });
}

double Odds::chanceToWin(Role role) const
{
    return weighed(outcomes, [=](const Outcome &outcome) { return wins(outcome, role); });
}

double Odds::chanceOfNeither() const
{
    return weighed(outcomes, [](const Outcome &outcome) {
        return !wins(outcome, Role::Attacker) && !wins(outcome, Role::Defender);
    });
}

Result<Odds> oddsOf(const Rulebook &rulebook, const Combat &combat, Span span, OddsBudget budget)
{
    Chain chain(rulebook, combat.kind, fightersOf(rulebook, combat), combat.overrides, budget);
    return span == Span::OneRound ? chain.oneRound()
           : span == Span::InTurn ? chain.inTurn()
                                  : chain.toFinish();
}

Result<Both<double>> expectedHits(const Rulebook &rulebook, const Combat &combat, OddsBudget budget)
{
    return Chain(rulebook, combat.kind, fightersOf(rulebook, combat), combat.overrides, budget)
        .expectedHits();
}

Result<OddsTable> oddsTable(const Rulebook &rulebook, CombatKind kind, const QList<Troops> &attackers,
                            const QList<Troops> &defenders, OddsBudget budget)
{
    std::vector<Fighter> targets;
    for (const Troops &defender : defenders)
        targets.push_back(rulebook.fighter(defender));
    OddsTable table;
    for (const Troops &attacker : attackers) {
        const Fighter striker = rulebook.fighter(attacker);
        auto &row = table.emplace_back();
        for (const Fighter &target : targets) {
            std::optional<Odds> &cell = row.emplace_back();
            if (rulebook.matchup(kind, {striker, target}).forbidden)
                continue;
            Result<Odds> odds = Chain(rulebook, kind, {striker, target}, {}, budget).toFinish();
            if (!odds)
                return failure(odds.error());
            cell = std::move(*odds);
        }
    }
    return table;
}

QList<Troops> everyType(const RuleSet &rules)
{
    QList<Troops> troops;
    for (const UnitType &type : rules.types)
        troops.append({type});
    return troops;
}

} // namespace vaward
