#include "forms/odds/OddsJob.h"

namespace vaward {

OddsJob::~OddsJob()
{
    stopThread();
}

void OddsJob::cancel()
{
    if (!isBusy())
        return;
    stopThread();
    emit busyChanged(false);
}

void OddsJob::stopThread()
{
    ++m_generation;
    m_cancelled = true;
    if (isBusy())
        m_thread.join();
}

void OddsJob::start(const std::function<Delivery(OddsBudget)> &work)
{
    m_cancelled = false;
    m_thread = std::thread([this, work, generation = m_generation] {
        const Delivery deliver = work({.cancelled = &m_cancelled});
        QMetaObject::invokeMethod(
            this,
            [this, deliver, generation] {
                if (generation != m_generation)
                    return;
                cancel();
                deliver();
            },
            Qt::QueuedConnection);
    });
    emit busyChanged(true);
}

} // namespace vaward
