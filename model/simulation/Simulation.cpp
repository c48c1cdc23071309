#include "model/simulation/Simulation.h"

#include <QThread>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace vaward {
namespace {

constexpr std::chrono::milliseconds reportInterval{100};

/// What the threads of one simulation share.
class SharedRun
{
public:
    SharedRun(const std::shared_ptr<const Battlefield> &battlefield, const SimulationPlan &plan,
              const Progress &progress, int threads)
        : m_battlefield(battlefield), m_plan(plan), m_progress(progress), m_blank(*battlefield),
          m_sum(m_blank), m_working(threads)
    {}

    /// Fights battles until none is left. A battle that is begun is always counted.
    void work()
    {
        BattleRunner runner(m_battlefield);
        Tally own = m_blank;
        // The first battle is handed in at once.
        std::chrono::steady_clock::time_point due;
        while (!m_progress.isCancelled()) {
            const int place = m_next++;
            if (place >= m_plan.battles)
                break;
            own.addBattle(m_battlefield->setup(), runner, m_plan.seedOf(m_plan.from + place));
            if (const auto now = std::chrono::steady_clock::now(); now >= due) {
                const std::scoped_lock lock(m_mutex);
                m_sum += std::exchange(own, m_blank);
                due = now + reportInterval / 2;
            }
        }
        const std::scoped_lock lock(m_mutex);
        m_sum += own;
        --m_working;
        m_threadEnded.notify_one();
    }

    Tally await(const TallyWatch &watch)
    {
        std::unique_lock lock(m_mutex);
        while (!m_threadEnded.wait_for(lock, reportInterval, [this] { return m_working == 0; })) {
            if (!watch || m_sum.battles() == 0)
                continue;
            const Tally soFar = m_sum;
            lock.unlock();
            watch(soFar);
            lock.lock();
        }
        return m_sum;
    }

private:
    const std::shared_ptr<const Battlefield> &m_battlefield;
    const SimulationPlan &m_plan;
    const Progress &m_progress;
    const Tally m_blank;
    std::atomic<int> m_next = 0;

    std::mutex m_mutex;
    std::condition_variable m_threadEnded;
    Tally m_sum;
    int m_working;
};

} // namespace

BattleSeed SimulationPlan::seedOf(int number) const
{
    if (styles)
        return {*styles, seed, number, bothSides[size_t(number) % 2]};
    // A single battle is then steady against steady.
    constexpr std::array inTurn{Style::Steady, Style::Bold, Style::Cautious};
    const auto place = size_t(number);
    return {{inTurn[place % 3], inTurn[place / 3 % 3]}, seed, number, bothSides[place % 2]};
}

Tally simulate(const std::shared_ptr<const Battlefield> &battlefield, const SimulationPlan &plan,
               const Progress &progress, const TallyWatch &watch)
{
    const int count = std::min(plan.threads > 0 ? plan.threads : QThread::idealThreadCount(), plan.battles);
    SharedRun run(battlefield, plan, progress, count);
    std::vector<std::jthread> threads;
    threads.reserve(size_t(count));
    for (int each = 0; each < count; ++each)
        threads.emplace_back([&run] { run.work(); });
    return run.await(watch);
}

} // namespace vaward
