#pragma once

#include "model/army/Findings.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace vaward {

/// One line of the bar below the army.
struct FindingLine
{
    Level level = Level::Warning;
    QString message;
    /// Empty where there is no obvious fix.
    QString fixName;
    bool hasPlace = false;
};

/// What is irregular in a document, a few findings at a time, each with the way to its place and its fix.
class FindingsBar : public QFrame
{
    Q_OBJECT

public:
    explicit FindingsBar(QWidget *parent = nullptr);

    void present(const QList<FindingLine> &findings);

signals:
    /// `index` is the place in the list that was presented.
    void showAsked(int index);
    void fixAsked(int index);

private:
    struct Line
    {
        QWidget *widget;
        QLabel *mark;
        QLabel *message;
        QPushButton *fix;
        QPushButton *show;
    };

    Line makeLine(int place);
    void showPage();

    QList<FindingLine> m_findings;
    /// The first finding in sight.
    int m_first = 0;
    QList<Line> m_lines;
    QLabel *m_allWell;
    QPushButton *m_more;
};

} // namespace vaward
