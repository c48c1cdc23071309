#pragma once

#include "forms/tracker/tasks/Task.h"

namespace vaward {

/// A step of the log with its working, and the ways to put it right.
class StepTask : public Task
{
public:
    /// `index` counts from 0.
    StepTask(TaskPanel &tasks, int index);

protected:
    void build(QBoxLayout &page) override;

private:
    int m_index;
};

/// What came of a step, its working and its note.
void addAccount(QBoxLayout &page, const StepAccount &account, int mostLines);

} // namespace vaward
