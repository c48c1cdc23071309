#pragma once

#include "model/army/Army.h"
#include "rules/odds/Comparison.h"

namespace vaward {

/// One row or column of a heat map.
struct LineupEntry
{
    /// The same for the same troops under any version of the rules.
    QString key;
    QString name;
    QString shortName;
    Troops troops;
};

using Lineup = QList<LineupEntry>;

Lineup lineupOf(const RuleSet &rules);
/// To compare with that of `first`: the types that are paired come in its order, under its keys.
Lineup lineupOf(const RuleSet &rules, const RuleSet &first, const TypePairs &pairs);
/// Each different unit of the army once, with its characters, as it would be under `rules`.
Lineup lineupOf(Army army, const SharedRules &rules, const TypePairs &pairs = {});
QList<Troops> troopsIn(const Lineup &lineup);

} // namespace vaward
