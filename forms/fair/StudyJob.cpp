#include "forms/fair/StudyJob.h"

namespace vaward {

StudyJob::~StudyJob()
{
    stop();
}

void StudyJob::start(const Study &study)
{
    stop();
    m_study = study;
    m_progress = std::make_shared<Progress>();
    // The new thread waits for the old one, so that the window need not.
    m_thread =
        std::jthread([this, own = m_study, progress = m_progress, earlier = std::move(m_thread)]() mutable {
            earlier = {};
            const auto deliver = [&](const Study &found, bool ended) {
                QMetaObject::invokeMethod(
                    this,
                    [this, found, progress, ended] {
                        if (progress != m_progress)
                            return;
                        m_study = found;
                        if (ended)
                            m_progress.reset();
                        emit changed();
                    },
                    Qt::QueuedConnection);
            };
            if (!progress->isCancelled())
                carryOn(own, *progress, [&](const Study &soFar) { deliver(soFar, false); });
            deliver(own, true);
        });
    emit changed();
}

void StudyJob::stop()
{
    if (m_progress)
        m_progress->cancel();
}

} // namespace vaward
