#pragma once

#include "forms/tracker/Task.h"

namespace vaward {

/// The desk between actions: what has just happened, what else is due and the phase's reminders; or the
/// result.
class RestTask : public Task
{
public:
    using Task::Task;

protected:
    void build(QBoxLayout &page) override;

private:
    void addResult(QBoxLayout &page, const Verdict &verdict);
    void addLastStep(QBoxLayout &page);
    void addLaterDues(QBoxLayout &page);
    void addFirstHints(QBoxLayout &page);
    void addReminders(QBoxLayout &page);
};

} // namespace vaward
