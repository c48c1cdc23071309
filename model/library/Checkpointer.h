#pragma once

#include <QString>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace vaward {

/// Folds SQLite's write-ahead log into the library's file whenever writing pauses, so that the file alone is
/// a whole copy. It works on a thread of its own, which the first write starts.
class Checkpointer
{
public:
    explicit Checkpointer(QString libraryPath);
    ~Checkpointer();
    Q_DISABLE_COPY_MOVE(Checkpointer)

    void noteWrite();

    /// Folds in and empties the log of each library that this program has written to. Any thread may call it.
    static void finishAll();

private:
    void work();

    QString m_path;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_written = false;
    bool m_closing = false;
    std::thread m_thread;
};

} // namespace vaward
