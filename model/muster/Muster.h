#pragma once

#include "model/army/Army.h"
#include "rules/base/Result.h"

// Random armies. They have no id yet. The same request gives the same army on every machine.

namespace vaward {

/// What army to make.
struct MusterRequest
{
    enum class Measure { Units, Points };

    SharedRules rules;
    Measure measure = Measure::Units;
    int amount = 6;
    std::uint64_t seed = 0;
    /// Only its units are used, under any rules.
    std::optional<Army> collection;
    /// The army that it is to fight, whose names it does not take.
    std::optional<Army> rival;
    /// Rows of an earlier army from the same rules and collection, which stay as they are, with their ids.
    QList<Entry> keptEntries;
    QList<Character> keptCharacters;
};

constexpr int mostMusteredPoints = 100'000;

/// Exactly so many units, or as near to so many points as it can get without going over. The army has
/// findings only where its size or the kept rows force them. An error says why the budget cannot be met.
Result<Army> muster(const MusterRequest &request);

/// The troops of the row for `total`, with only those leaders that the rules ask for.
Result<Army> musterByTable(const SharedRules &rules, const DiceTable &table, int total, std::uint64_t seed);

} // namespace vaward
