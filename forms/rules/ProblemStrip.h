#pragma once

#include "rules/edit/EditorProblems.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace vaward {

/// The problems of a rule set, one at a time. It is hidden while there are none.
class ProblemStrip : public QWidget
{
    Q_OBJECT

public:
    ProblemStrip();

    void present(const QList<EditorProblem> &problems);

signals:
    void wanted(vaward::RulePlace place);

private:
    void showProblem(qsizetype index);

    QList<EditorProblem> m_problems;
    qsizetype m_shown = 0;
    QLabel *m_text;
    QPushButton *m_next;
};

} // namespace vaward
