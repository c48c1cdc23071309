#pragma once

#include "rules/odds/Odds.h"

namespace vaward {

/// The same combat under other rules, without the tags that they lack. Fails where they lack a type. A type
/// that is not as `from` has it, such as an army's own, keeps its figures.
Result<Combat> combatUnder(const RuleSet &rules, const RuleSet &from, Combat combat);

/// One cell of a heat map.
struct FightSummary
{
    Both<double> wins;
    /// Nothing where it may never end.
    std::optional<double> rounds;
    /// What the attacker can expect to inflict in the first round.
    double hits = 0;
};

/// As an OddsTable.
using FightTable = QList<QList<std::optional<FightSummary>>>;

Result<FightTable> fightTable(const Rulebook &rulebook, CombatKind kind, const QList<Troops> &attackers,
                              const QList<Troops> &defenders, OddsBudget budget = {});

} // namespace vaward
