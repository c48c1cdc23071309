#pragma once

#include <QFrame>

namespace vaward {

class TaskPanel;

/// The steps so far, the latest first. Choosing one opens it on the task panel. It reads only those in sight.
class LogPanel : public QFrame
{
public:
    explicit LogPanel(TaskPanel &tasks, QWidget *parent = nullptr);
};

} // namespace vaward
