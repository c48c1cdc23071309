#pragma once

#include "model/simulation/Tally.h"
#include "rules/base/Progress.h"

#include <functional>

namespace vaward {

/// In so many battles each pairing of styles is fought once with either side going first.
constexpr int battlesInRound = 18;
constexpr int usualBattles = 150 * battlesInRound;
constexpr int mostBattles = 100'000'000;
constexpr int mostThreads = 256;

/// Which battles to fight. Only `threads` makes no difference to what comes of them.
struct SimulationPlan
{
    int battles = usualBattles;
    std::uint64_t seed = 0;
    /// With none, the battles are shared among the nine pairings of the playing styles.
    std::optional<BySide<Style>> styles;
    /// Zero for one on each core.
    int threads = 0;
    /// The number of the first battle.
    int from = 0;

    BattleSeed seedOf(int number) const;
};

/// Gets the battles so far, several times a second, on the thread that called simulate().
using TallyWatch = std::function<void(const Tally &)>;

/// After `progress` is cancelled it gives the battles fought until then, which are the plan's first.
Tally simulate(const std::shared_ptr<const Battlefield> &battlefield, const SimulationPlan &plan,
               const Progress &progress = {}, const TallyWatch &watch = {});

} // namespace vaward
