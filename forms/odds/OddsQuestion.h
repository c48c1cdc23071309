#pragma once

#include "rules/odds/Comparison.h"

namespace vaward {

/// The rules that odds are asked under.
struct OddsQuestion
{
    CombatKind kind = CombatKind::Melee;
    /// One, or two to compare.
    QList<Rulebook> rulebooks;
    /// From the first to the last.
    TypePairs pairs;

    /// The rule set's name, and its options.
    QString title(qsizetype index) const;
};

} // namespace vaward
