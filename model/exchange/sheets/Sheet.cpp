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
    if (m_cells > limits::cellsInFile)
        return failure(Tr::tr("The spreadsheet passes the limit of %1 cells.").arg(limits::cellsInFile));
    if (m_characters > limits::fileBytes)
        return failure(Tr::tr("The text is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
    sheet.rows.append(row);
    return {};
}

Error tooManyColumns(int row)
{
    return {Tr::tr("Row %1 passes the limit of %2 columns.").arg(row).arg(limits::columnsInSheet)};
}

} // namespace vaward::sheets
