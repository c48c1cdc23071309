#pragma once

#include "model/simulation/Study.h"

#include <QObject>

#include <thread>

namespace vaward {

/// Carries a Study on, away from the window's thread, and keeps the latest copy of it.
class StudyJob : public QObject
{
    Q_OBJECT

public:
    ~StudyJob() override;

    const Study &study() const { return m_study; }
    bool isRunning() const { return m_progress != nullptr; }

    /// Drops any earlier work.
    void start(const Study &study);
    /// Keeps what has been found. It goes on running until the battles that are begun are over.
    void stop();

signals:
    void changed();

private:
    Study m_study;
    /// Of the work that is wanted; null once that has ended.
    std::shared_ptr<Progress> m_progress;
    std::jthread m_thread;
};

} // namespace vaward
