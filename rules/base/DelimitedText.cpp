#include "rules/base/DelimitedText.h"

namespace vaward {

DelimitedText::DelimitedText(QString text, QChar separator, qsizetype mostCells)
    : m_text(std::move(text)), m_separator(separator), m_mostCells(mostCells)
{
    m_text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (!m_text.endsWith(u'\n'))
        m_text += u'\n';
    m_at = m_text.startsWith(QChar::ByteOrderMark) ? 1 : 0;
}

std::optional<DelimitedText::Row> DelimitedText::nextRow()
{
    if (m_at >= m_text.size())
        return std::nullopt;
    Row row{m_line, {}};
    do {
        const QString cell = takeCell();
        if (row.cells.size() < m_mostCells + (cell.isEmpty() ? 0 : 1))
            row.cells.append(cell);
    } while (m_text.at(m_at++) == m_separator);
    ++m_line;
    if (row.cells.size() > 1)
        m_width = row.cells.size();
    return row;
}

QString DelimitedText::takeCell()
{
    const qsizetype start = m_at = pastSpaces(m_at);
    if (const auto closing = m_text.at(start) == u'"' ? closingQuote(start) : std::nullopt) {
        m_at = pastSpaces(*closing + 1);
        QString cell = m_text.sliced(start + 1, *closing - start - 1);
        m_line += int(cell.count(u'\n'));
        return cell.replace("\"\"", "\"");
    }
    while (!endsCell(m_at))
        ++m_at;
    return m_text.sliced(start, m_at - start);
}

std::optional<qsizetype> DelimitedText::closingQuote(qsizetype opening)
{
    qsizetype closing = m_text.indexOf(u'"', opening + 1);
    while (closing >= 0 && m_text.at(closing + 1) == u'"')
        closing = m_text.indexOf(u'"', closing + 2);
    if (closing < 0 || !endsCell(pastSpaces(closing + 1)))
        return std::nullopt;
    // Two bare marks can pass for a pair. They are none if their lines have all their cells as they stand.
    const QStringView inside = QStringView(m_text).sliced(opening + 1, closing - opening - 1);
    const qsizetype lineEnd = inside.indexOf(u'\n');
    const bool suspect =
        endsCell(opening + 1) || (lineEnd > 0 && inside.first(lineEnd).contains(m_separator));
    if (suspect && isOnFullLine(opening) && isOnFullLine(closing))
        return std::nullopt;
    return closing;
}

bool DelimitedText::isOnFullLine(qsizetype place)
{
    if (place < m_countedStart || place > m_countedEnd) {
        m_countedStart = m_text.lastIndexOf(u'\n', place) + 1;
        m_countedEnd = m_text.indexOf(u'\n', place);
        m_countedCells =
            QStringView(m_text).sliced(m_countedStart, m_countedEnd - m_countedStart).count(m_separator) + 1;
    }
    return m_countedCells == m_width;
}

bool DelimitedText::endsCell(qsizetype place) const
{
    return m_text[place] == m_separator || m_text[place] == u'\n';
}

qsizetype DelimitedText::pastSpaces(qsizetype place) const
{
    while (m_text[place] == u' ')
        ++place;
    return place;
}

} // namespace vaward
