#include "model/simulation/Study.h"

namespace vaward {
namespace {

/// Takes a study through the stages that it still lacks, and reports as it goes.
class StudyWork
{
public:
    StudyWork(Study &study, const Progress &progress, const std::function<void(const Study &)> &watch)
        : m_study(study), m_progress(progress), m_watch(watch), m_lateGoals(lateGoals(*study.battlefield))
    {}

    void findVerdict()
    {
        const Tally earlier = m_study.tally;
        const auto take = [&](const Tally &more) {
            m_study.tally = earlier;
            m_study.tally += more;
            m_study.done = double(m_study.tally.battles()) / m_study.plan.battles;
            m_study.matters = m_lateGoals + mattersOf(*m_study.battlefield, m_study.tally);
        };
        SimulationPlan rest = m_study.plan;
        rest.from = earlier.battles();
        rest.battles -= earlier.battles();
        take(simulate(m_study.battlefield, rest, m_progress, [&](const Tally &soFar) {
            take(soFar);
            m_watch(m_study);
            if (!m_study.replays.front())
                pickBattles();
        }));
        if (m_study.tally.battles() > 0)
            pickBattles();
    }

    void findProposals()
    {
        SimulationPlan plan = m_study.plan;
        plan.battles = int(std::int64_t(plan.battles) * usualProposalBattles / usualBattles);
        m_study.proposals = proposalsFor(*m_study.battlefield, m_study.tally, plan, m_progress,
                                         [this](double done) { report(done); });
    }

    /// Where the scenario leaves it open, the verdict's battles have shown it already.
    void findFirstMoveWorth()
    {
        if (!m_study.scenario.first)
            return;
        Scenario other = m_study.scenario;
        other.first = enemyOf(*other.first);
        const Result<std::shared_ptr<const Battlefield>> battlefield = Battlefield::prepare(other);
        if (!battlefield)
            return;
        SimulationPlan plan = m_study.plan;
        plan.battles /= 3;
        const Tally tally = simulate(*battlefield, plan, m_progress, [&](const Tally &soFar) {
            report(double(soFar.battles()) / plan.battles);
        });
        m_study.matters = m_lateGoals + mattersOf(*m_study.battlefield, m_study.tally, tally.wins());
    }

    void report(double done)
    {
        m_study.done = done;
        m_watch(m_study);
    }

private:
    void pickBattles()
    {
        for (const Pick pick : allPicks) {
            const BattleSeed seed = m_study.plan.seedOf(m_study.tally.numberOf(pick));
            m_study.replays[size_t(pick)] =
                std::make_shared<BattleReplay>(replayOf(m_study.battlefield, seed));
        }
    }

    Study &m_study;
    const Progress &m_progress;
    const std::function<void(const Study &)> &m_watch;
    QList<Matter> m_lateGoals;
};

} // namespace

void carryOn(Study &study, const Progress &progress, const std::function<void(const Study &)> &watch)
{
    if (!study.battlefield) {
        const Result<std::shared_ptr<const Battlefield>> battlefield = Battlefield::prepare(study.scenario);
        if (!battlefield) {
            study.problem = battlefield.error().message;
            study.stage = Study::Stage::Done;
            return;
        }
        study.battlefield = *battlefield;
        study.tally = Tally(**battlefield);
    }
    constexpr std::array stages{&StudyWork::findVerdict, &StudyWork::findProposals,
                                &StudyWork::findFirstMoveWorth};
    StudyWork work(study, progress, watch);
    while (study.stage != Study::Stage::Done) {
        (work.*stages[size_t(study.stage)])();
        if (progress.isCancelled())
            return;
        study.stage = Study::Stage(int(study.stage) + 1);
        work.report(0);
    }
}

} // namespace vaward
