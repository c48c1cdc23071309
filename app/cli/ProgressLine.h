#pragma once

#include <QElapsedTimer>
#include <QTextStream>

namespace vaward {

/// Shows how far long work has come, from its first second on, where standard error is a terminal. The line
/// is rubbed out at the end.
class ProgressLine
{
public:
    ProgressLine(QTextStream &err, QString work);
    ~ProgressLine();

    void show(double shareDone);

private:
    QTextStream &m_err;
    QString m_work;
    QElapsedTimer m_clock;
    qsizetype m_shown = 0;
};

} // namespace vaward
