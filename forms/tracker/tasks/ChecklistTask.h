#pragma once

#include "forms/tracker/tasks/Task.h"

class QGridLayout;

namespace vaward {

/// A test that many units take: the players mark those that fail, or Vaward rolls for all.
class ChecklistTask : public Task
{
public:
    ChecklistTask(TaskPanel &tasks, QString title, Checklist checklist);

    QList<PieceCode> picked() const override;
    QList<PieceCode> offered() const override;
    /// Takes the unit on to its next outcome.
    bool pick(const PieceCode &code) override;
    bool displacesLog() const override { return true; }
    bool confirm() override;
    bool rollForUs() override;

protected:
    void build(QBoxLayout &page) override;

private:
    struct Line
    {
        PieceId unit;
        /// Null where every unit takes the test.
        QPushButton *chosen = nullptr;
        QList<QPushButton *> outcomes;

        bool takesTest() const;
        /// -1 for a pass.
        int outcome() const;
    };

    void addLine(QGridLayout &grid, const Checklist::Row &row);
    void setOutcome(int line, int outcome);
    /// Those that are marked, or chosen to take the test.
    Pieces chosen() const;
    void submit(const Request &request);

    QString m_title;
    Checklist m_checklist;
    QList<Line> m_lines;
};

} // namespace vaward
