#pragma once

#include "forms/tracker/tasks/Task.h"

class QLineEdit;

namespace vaward {

/// Asks for the first of an action's targets, then hands the action back to the task panel.
class TargetTask : public Task
{
public:
    TargetTask(TaskPanel &tasks, Action action);

    void begin() override;
    QList<PieceCode> picked() const override;
    QList<PieceCode> offered() const override;
    bool pick(const PieceCode &code) override;
    bool confirm() override;

protected:
    void build(QBoxLayout &page) override;

private:
    const Target &target() const { return m_action.targets.first(); }
    void answer(const Choice &choice);

    Action m_action;
    Pieces m_chosen;
    QLineEdit *m_field = nullptr;
};

} // namespace vaward
