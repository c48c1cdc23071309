#include "model/simulation/Proposals.h"

#include "model/army/Findings.h"

#include <bit>
#include <cmath>

namespace vaward {
namespace {

constexpr int mostFinalists = 4;
/// The battles of a first try, and those that confirm it, have numbers that no verdict reaches.
constexpr int firstTrialBattle = 6'000'000 * battlesInRound;
constexpr int firstConfirmingBattle = 2 * firstTrialBattle;
static_assert(firstTrialBattle > mostBattles);

int inWholeRounds(int battles)
{
    return std::max(1, battles / battlesInRound) * battlesInRound;
}

qsizetype armyErrorsIn(const Scenario &scenario)
{
    qsizetype errors = 0;
    for (const Force &force : scenario.a.forces + scenario.b.forces)
        errors += std::ranges::count(findingsOf(force.army), Level::Error, &Finding::level);
    return errors;
}

bool isMoreEven(const Proposal &one, const Proposal &other)
{
    return unevenness(one.wins) < unevenness(other.wins);
}

/// Fewer draws are no gain where one side then wins most battles.
bool tilts(const Wins &before, const Wins &after)
{
    constexpr double fairShare = 0.62;
    return after.shareOfDecided(after.leader()) > std::max(fairShare, before.shareOfDecided(before.leader()));
}

/// Simulates changes to one scenario.
class ChangeTrials
{
public:
    ChangeTrials(const Scenario &scenario, const SimulationPlan &plan, const Progress &progress,
                 const std::function<void(double)> &watch)
        : m_scenario(scenario), m_errors(armyErrorsIn(scenario)), m_plan(plan), m_progress(progress),
          m_watch(watch)
    {}

    /// Nothing for a change that makes an army unlawful, or a scenario that cannot be fought.
    std::optional<Proposal> tried(const Change &change, int battles, int from)
    {
        Scenario changed = m_scenario;
        change.apply(changed);
        if (m_progress.isCancelled() || armyErrorsIn(changed) > m_errors)
            return std::nullopt;
        const Result<std::shared_ptr<const Battlefield>> battlefield = Battlefield::prepare(changed);
        if (!battlefield)
            return std::nullopt;
        SimulationPlan plan = m_plan;
        plan.battles = battles;
        plan.from = from;
        const Wins wins = simulate(*battlefield, plan, m_progress).wins();
        m_fought += battles;
        if (m_watch)
            m_watch(std::min(1.0, double(m_fought) / m_plan.battles));
        return Proposal{change, wins};
    }

    /// Halves the ladder towards the step at which `leader` stops leading.
    std::optional<Proposal> bestOf(const ChangeLadder &ladder, SideId leader, int battles)
    {
        std::optional<Proposal> best;
        for (qsizetype low = 0, high = ladder.size(); low < high;) {
            const qsizetype middle = (low + high - 1) / 2;
            const std::optional<Proposal> trial = tried(ladder[middle], battles, firstTrialBattle);
            if (trial && (!best || isMoreEven(*trial, *best)))
                best = trial;
            if (trial && trial->wins.leader() == leader)
                low = middle + 1;
            else
                high = middle;
        }
        return best;
    }

private:
    const Scenario &m_scenario;
    qsizetype m_errors;
    const SimulationPlan &m_plan;
    const Progress &m_progress;
    const std::function<void(double)> &m_watch;
    int m_fought = 0;
};

} // namespace

double unevenness(const Wins &wins)
{
    constexpr double tolerableDraws = 0.25;
    return wins.shareOfDecided(wins.leader()) - 0.5 + std::max(0.0, wins.shareDrawn() - tolerableDraws);
}

QList<Proposal> proposalsFor(const Battlefield &battlefield, const Tally &now, const SimulationPlan &plan,
                             const Progress &progress, const std::function<void(double)> &watch)
{
    if (now.wins().isEven())
        return {};
    const QList<ChangeLadder> ladders = laddersFor(battlefield, now);
    int trialCount = 0;
    for (const ChangeLadder &ladder : ladders)
        trialCount += int(std::bit_width(size_t(ladder.size())));
    const int confirming = inWholeRounds(plan.battles * 2 / 5 / mostFinalists);
    const int trying = inWholeRounds((plan.battles - confirming * mostFinalists) / trialCount);

    ChangeTrials trials(battlefield.deployed().scenario(), plan, progress, watch);
    QList<Proposal> hopefuls;
    for (const ChangeLadder &ladder : ladders) {
        if (const std::optional<Proposal> best = trials.bestOf(ladder, now.wins().leader(), trying))
            hopefuls.append(*best);
    }
    std::ranges::stable_sort(hopefuls, isMoreEven);

    QList<Change::Kind> kinds;
    QList<Proposal> confirmed;
    for (const Proposal &hopeful : std::as_const(hopefuls)) {
        if (kinds.size() == mostFinalists || kinds.contains(hopeful.change.kind))
            continue;
        kinds.append(hopeful.change.kind);
        // A gain of less than this may well be luck.
        constexpr double leastGain = 0.02;
        const std::optional<Proposal> fresh = trials.tried(hopeful.change, confirming, firstConfirmingBattle);
        if (fresh && unevenness(fresh->wins) < unevenness(now.wins()) - leastGain
            && !tilts(now.wins(), fresh->wins))
            confirmed.append(*fresh);
    }
    std::ranges::stable_sort(confirmed, isMoreEven);
    return progress.isCancelled() ? QList<Proposal>() : confirmed.mid(0, mostProposals);
}

} // namespace vaward
