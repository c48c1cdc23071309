#pragma once

#include "forms/tracker/Task.h"

class QLineEdit;

namespace vaward {

/// Asks for the first of an action's targets, then hands the action back to the desk.
class TargetTask : public Task
{
public:
    TargetTask(Desk &desk, Action action);

    void begin() override;
    QList<PieceCode> picked() const override { return m_chosen; }
    QList<PieceCode> offered() const override { return target().codes; }
    bool pick(const PieceCode &code) override;
    bool confirm() override;

protected:
    void build(QBoxLayout &page) override;

private:
    const Target &target() const { return m_action.targets.first(); }
    void answer(const QString &words);

    Action m_action;
    QList<PieceCode> m_chosen;
    QLineEdit *m_field = nullptr;
};

} // namespace vaward
