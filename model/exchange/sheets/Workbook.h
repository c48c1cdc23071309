#pragma once

#include "model/exchange/sheets/Archive.h"
#include "model/exchange/sheets/Sheet.h"

namespace vaward::sheets {

/// The part that lists the sheets; empty where the archive is no xlsx file.
QString xlsxWorkbookIn(Archive &archive);

// A cell is read as it is shown. A formula gives the value that was saved with it, and a date is
// "2026-02-03".
Result<QList<Sheet>> readXlsx(Archive &archive, const QString &workbook);
Result<QList<Sheet>> readOds(Archive &archive);

/// One sheet, with a heading row. Every cell is text, but for those of the column `numberColumn`.
Result<QByteArray> xlsxBytes(const QList<QStringList> &rows, int numberColumn);

} // namespace vaward::sheets
