#pragma once

#include "rules/odds/Odds.h"

#include <QObject>
#include <functional>
#include <thread>

namespace vaward {

/// Works out odds at once where that is quick, and otherwise on a thread of its own.
class OddsJob : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~OddsJob() override;

    /// Drops any earlier work. `work` takes an OddsBudget, returns a Result and must own all that it reads.
    /// `take` gets that result on this object's thread, unless the work is cancelled first.
    template <class Work, class Take>
    void run(Work work, Take take)
    {
        cancel();
        if (const auto quick = work(OddsBudget{OddsBudget::quickSteps}))
            return take(quick);
        start([work, take](OddsBudget budget) -> Delivery {
            return [take, result = work(budget)] { take(result); };
        });
    }

    void cancel();
    bool isBusy() const { return m_thread.joinable(); }

signals:
    void busyChanged(bool busy);

private:
    using Delivery = std::function<void()>;

    void start(const std::function<Delivery(OddsBudget)> &work);
    void stopThread();

    std::thread m_thread;
    std::atomic<bool> m_cancelled = false;
    /// Tells a result that is still wanted from one that was queued before its work was dropped.
    int m_generation = 0;
};

} // namespace vaward
