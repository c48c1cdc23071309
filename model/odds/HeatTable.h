#pragma once

#include "model/odds/Lineup.h"
#include "rules/odds/Comparison.h"

namespace vaward {

/// Every attacker of one lineup against every defender of another.
struct HeatTable
{
    enum class Measure { AttackerWins, DefenderWins, Rounds, Hits };
    static constexpr int mostEntries = 200;

    Both<Lineup> lineups;
    FightTable fights;

    /// Null where either is not in the table, or the rules forbid the attack.
    const FightSummary *fight(const QString &attacker, const QString &defender) const;
};

/// Fails past HeatTable::mostEntries on a side, or as oddsTable() does.
Result<HeatTable> heatTable(const Rulebook &rulebook, CombatKind kind, const Both<Lineup> &lineups,
                            OddsBudget budget);

/// Nothing for the length of a fight that may never end.
std::optional<double> measured(const FightSummary &fight, HeatTable::Measure measure);
bool isChance(HeatTable::Measure measure);
QString measureText(std::optional<double> value, HeatTable::Measure measure);
/// "+12" for points of a chance, "−0.4" otherwise; empty where it would show as no change.
QString changeText(std::optional<double> before, std::optional<double> after, HeatTable::Measure measure);

/// What the second table's rules do to the fights that both have: to the chances, and to their length.
QString comparisonText(const HeatTable &first, const HeatTable &second, HeatTable::Measure measure);

} // namespace vaward
