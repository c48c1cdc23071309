#pragma once

#include "rules/odds/Odds.h"

namespace vaward {

/// For each type of one rule set, the type of another that stands for it, if any.
using TypePairs = QMap<TypeId, TypeId>;

/// Types with the same id, or else the same name.
TypePairs usualPairs(const RuleSet &first, const RuleSet &second);

/// The same combat under other rules, without the tags that they lack. Fails where `pairs`, which lead from
/// `from` to them, lack a type. A type that is not as `from` has it, such as an army's own, keeps its
/// figures.
Result<Combat> combatUnder(const RuleSet &rules, const RuleSet &from, const TypePairs &pairs, Combat combat);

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
