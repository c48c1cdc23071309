#pragma once

#include "model/army/Army.h"
#include "rules/combat/Troops.h"

namespace vaward {

/// One row or column of a heat map.
struct Contender
{
    /// The same for the same troops under any version of the rules.
    QString key;
    QString name;
    QString shortName;
    Troops troops;
};

using Lineup = QList<Contender>;

Lineup lineupOf(const RuleSet &rules);
/// Each different unit of the army once, with its characters, as it would be under `rules`.
Lineup lineupOf(Army army, const SharedRules &rules);
QList<Troops> troopsIn(const Lineup &lineup);

} // namespace vaward
