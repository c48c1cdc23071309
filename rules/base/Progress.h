#pragma once

#include <atomic>
#include <cstdint>

namespace vaward {

/// Shared between long work on one thread and whoever waits for it on another. The work says how far it has
/// come, and stops at its next chance once it is cancelled.
class Progress
{
public:
    /// Returns whether the work should go on.
    bool report(std::int64_t done, std::int64_t total)
    {
        m_percent = total > 0 ? int(100 * done / total) : 0;
        return !isCancelled();
    }
    /// Negative until the first report.
    int percent() const { return m_percent; }

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

private:
    std::atomic<int> m_percent = -1;
    std::atomic<bool> m_cancelled = false;
};

} // namespace vaward
