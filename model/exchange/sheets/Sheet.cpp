#include "model/exchange/sheets/Sheet.h"

#include "model/lists/ListLimits.h"
#include "rules/base/Tr.h"

namespace vaward::sheets {

Result<> SheetBudget::addRow(Sheet &sheet, Row row)
{
    qint64 characters = 0;
    for (QString &cell : row.cells) {
        cell = cell.trimmed();
        characters += cell.size();
    }
    if (characters == 0)
        return {};
    m_cells += row.cells.size();
    m_characters += characters;
    if (characters > limits::charactersInLine)
        return failure(Tr::tr("Line %1 is longer than the limit of %2 characters.")
                           .arg(row.number)
                           .arg(limits::charactersInLine));
    if (++m_rows > limits::linesInList)
        return failure(Tr::tr("The list is longer than the limit of %1 lines.").arg(limits::linesInList));
    sheet.rows.append(row);
    return checkRoom();
}

Result<> SheetBudget::merge(Sheet &sheet, const Merge &cells)
{
    if (cells.left < 0 || cells.left >= limits::columnsInSheet)
        return {};
    QString text;
    for (auto row = std::ranges::lower_bound(sheet.rows, cells.top, {}, &Row::number);
         row != sheet.rows.end() && row->number <= cells.bottom && checkRoom(); ++row) {
        if (row->number == cells.top)
            text = row->cells.value(cells.left);
        const qsizetype added = std::max<qsizetype>(0, cells.left + 1 - row->cells.size());
        row->cells.resize(row->cells.size() + added);
        for (qsizetype column = cells.left; column <= std::min(cells.right, row->cells.size() - 1); ++column)
            row->cells[column].clear();
        if (row->number > cells.top)
            row->merged.append(cells.left);
        if (row->number == cells.top || row->cells.count(QString()) < row->cells.size())
            row->cells[cells.left] = text;
        m_cells += added + 1;
        m_characters += text.size();
    }
    return checkRoom();
}

Result<> SheetBudget::checkRoom() const
{
    if (m_cells > limits::cellsInFile)
        return failure(Tr::tr("The spreadsheet passes the limit of %1 cells.").arg(limits::cellsInFile));
    if (m_characters > limits::fileBytes)
        return failure(Tr::tr("The text is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
    return {};
}

Error tooManyColumns(int row)
{
    return {Tr::tr("Row %1 passes the limit of %2 columns.").arg(row).arg(limits::columnsInSheet)};
}

} // namespace vaward::sheets
