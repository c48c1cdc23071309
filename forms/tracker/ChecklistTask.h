#pragma once

#include "forms/tracker/Task.h"

class QGridLayout;

namespace vaward {

/// A test that many units take: the players mark those that fail, or Vaward rolls for all.
class ChecklistTask : public Task
{
public:
    ChecklistTask(Desk &desk, QString title, Checklist checklist);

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
        PieceCode code;
        /// Null where every unit takes the test.
        QPushButton *chosen = nullptr;
        QList<QPushButton *> outcomes;

        bool takesTest() const;
        /// -1 for a pass.
        int outcome() const;
    };

    void addLine(QGridLayout &grid, const Checklist::Row &row);
    void setOutcome(int line, int outcome);
    void submit(const QString &ending);

    QString m_title;
    Checklist m_checklist;
    QList<Line> m_lines;
};

} // namespace vaward
