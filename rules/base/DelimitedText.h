#pragma once

#include <QStringList>

#include <optional>

namespace vaward {

/// Reads rows of cells from a CSV file, or from what a spreadsheet puts on the clipboard. A cell in quotation
/// marks may hold separators and line ends. Spreadsheets copy other quotation marks bare, which no CSV
/// library allows for: those of `"Black" Company`, of 12" and of a ditto are the cell's own.
class DelimitedText
{
public:
    struct Row
    {
        /// The line that it starts on, from 1.
        int line = 0;
        QStringList cells;
    };

    /// Of what lies past `mostCells` in a row, only the first cell that holds anything is kept.
    DelimitedText(QString text, QChar separator, qsizetype mostCells = 256);

    std::optional<Row> nextRow();

private:
    QString takeCell();
    /// The place of the mark that closes a quoted cell; nothing where the one at `opening` is bare.
    std::optional<qsizetype> closingQuote(qsizetype opening);
    bool isOnFullLine(qsizetype place);
    bool endsCell(qsizetype place) const;
    qsizetype pastSpaces(qsizetype place) const;

    /// It ends in a line end.
    QString m_text;
    QChar m_separator;
    qsizetype m_mostCells;
    qsizetype m_at = 0;
    int m_line = 1;
    /// The cells in the last row that had several.
    qsizetype m_width = 0;
    /// The line whose cells were last counted, which keeps the time linear.
    qsizetype m_countedStart = 0;
    qsizetype m_countedEnd = -1;
    qsizetype m_countedCells = 0;
};

} // namespace vaward
