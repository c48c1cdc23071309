#pragma once

#include "model/simulation/BattleReplay.h"
#include "model/simulation/Matters.h"
#include "model/simulation/Proposals.h"

namespace vaward {

/// All that "Is it fair?" has found out about one scenario so far.
struct Study
{
    /// What is being worked out, or is next.
    enum class Stage { Verdict, Proposals, FirstMove, Done };

    Scenario scenario;
    /// Of the verdict. The later stages take battles in proportion.
    SimulationPlan plan;

    Stage stage = Stage::Verdict;
    /// The share of that stage.
    double done = 0;
    /// Why the scenario cannot be fought; empty if it can.
    QString problem;
    /// Null before the work begins, and with a problem.
    std::shared_ptr<const Battlefield> battlefield;
    Tally tally;
    QList<Matter> matters;
    /// One for each Pick; null before the first battles.
    std::array<std::shared_ptr<const BattleReplay>, allPicks.size()> replays;
    QList<Proposal> proposals;
};

/// Works on the study from where it stands, until it is done or `progress` is cancelled. `watch` gets it
/// whenever there is something new.
void carryOn(Study &study, const Progress &progress, const std::function<void(const Study &)> &watch);

} // namespace vaward
