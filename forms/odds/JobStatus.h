#pragma once

#include "forms/odds/OddsJob.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace vaward {

/// Says that a job is at work, with a button that cancels it, or why it gave nothing. Otherwise it is hidden.
class JobStatus : public QWidget
{
public:
    /// Its parts are named `name` with "-status" and "-cancel".
    JobStatus(OddsJob &job, const QString &name);

    /// Empty to say nothing.
    void say(const QString &text);

private:
    QLabel *m_text;
    QPushButton *m_cancel;
};

} // namespace vaward
