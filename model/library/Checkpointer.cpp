#include "model/library/Checkpointer.h"

#include "model/library/Database.h"

#include <QFileInfo>

namespace vaward {
namespace {

constexpr std::chrono::milliseconds pauseBeforeCheckpoint(250);

std::mutex writtenPathsMutex;
QStringList writtenPaths;

/// False where a reader or another checkpoint kept some of the log from being folded in.
bool checkpoint(const QString &path, const QString &mode)
{
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    try {
        if (!QFileInfo::exists(path))
            return true;
        Database database(path, Database::Access::ReadWrite);
        QSqlQuery outcome = database.run("PRAGMA wal_checkpoint(" + mode + ')');
        return Database::next(outcome) && outcome.value(0).toInt() == 0
               && outcome.value(1) == outcome.value(2);
    } catch (const StorageFault &) {
        // As on a full disk. The log still holds everything, and the next write tries again.
        return true;
    }
}

} // namespace

Checkpointer::Checkpointer(QString libraryPath) : m_path(std::move(libraryPath)) {}

Checkpointer::~Checkpointer()
{
    if (!m_thread.joinable())
        return;
    {
        const std::scoped_lock lock(m_mutex, writtenPathsMutex);
        m_closing = true;
        writtenPaths.removeOne(m_path);
    }
    m_wake.notify_one();
    m_thread.join();
}

void Checkpointer::noteWrite()
{
    if (!m_thread.joinable()) {
        const std::scoped_lock lock(writtenPathsMutex);
        writtenPaths.append(m_path);
        m_thread = std::thread(&Checkpointer::work, this);
    }
    const std::scoped_lock lock(m_mutex);
    m_written = true;
    m_wake.notify_one();
}

void Checkpointer::finishAll()
{
    const std::scoped_lock lock(writtenPathsMutex);
    for (const QString &path : std::as_const(writtenPaths))
        checkpoint(path, "TRUNCATE");
}

void Checkpointer::work()
{
    std::unique_lock lock(m_mutex);
    const auto isWanted = [this] { return m_written || m_closing; };
    while (!m_closing) {
        m_wake.wait(lock, isWanted);
        m_written = false;
        if (m_wake.wait_for(lock, pauseBeforeCheckpoint, isWanted))
            continue;
        lock.unlock();
        const bool whole = checkpoint(m_path, "PASSIVE");
        lock.lock();
        m_written |= !whole;
    }
}

} // namespace vaward
