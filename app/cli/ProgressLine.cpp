#include "app/cli/ProgressLine.h"

#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <unistd.h>

namespace vaward {

ProgressLine::ProgressLine(QTextStream &err, QString work) : m_err(err), m_work(std::move(work))
{
    m_clock.start();
}

ProgressLine::~ProgressLine()
{
    if (m_shown > 0)
        m_err << '\r' << QString(m_shown, ' ') << '\r' << Qt::flush;
}

void ProgressLine::show(double shareDone)
{
    if (!m_clock.hasExpired(1000) || isatty(STDERR_FILENO) == 0)
        return;
    const QString line = (m_work + colon() + percentText(shareDone)).leftJustified(m_shown);
    m_shown = line.size();
    m_err << '\r' << line << Qt::flush;
}

} // namespace vaward
