#pragma once

#include <QFrame>

namespace vaward {

class TaskPanel;

/// The line at the foot of the tracker: the most pressing thing that is due, with its buttons.
class DueStrip : public QFrame
{
public:
    explicit DueStrip(TaskPanel &tasks, QWidget *parent = nullptr);

    void refresh();
    /// Gives the focus to its first button, if it has one.
    void focusFirst();

private:
    TaskPanel &m_tasks;
};

} // namespace vaward
