#pragma once

#include "model/simulation/Changes.h"
#include "model/simulation/Simulation.h"

namespace vaward {

/// A change, and what came of it on dice that had no part in choosing it.
struct Proposal
{
    Change change;
    Wins wins;
};

constexpr int mostProposals = 3;
constexpr int usualProposalBattles = 4'500;

/// Zero for a scenario that both sides win alike. It grows with one side's share, and where draws are common.
double unevenness(const Wins &wins);

/// Changes of different kinds that leave the scenario more even than it is `now`, the best first; none where
/// it is even already. It fights about `plan.battles` in all, and `watch` gets the share of them that is
/// done. Once `progress` is cancelled it gives none.
QList<Proposal> proposalsFor(const Battlefield &battlefield, const Tally &now, const SimulationPlan &plan,
                             const Progress &progress = {}, const std::function<void(double)> &watch = {});

} // namespace vaward
