#pragma once

#include "model/exchange/sheets/Archive.h"
#include "model/exchange/sheets/Sheet.h"

namespace vaward::sheets {

// A formula gives the value that was saved with it.
Result<QList<Sheet>> readXlsx(Archive &archive);
Result<QList<Sheet>> readOds(Archive &archive);

/// One sheet, with a heading row. Every cell is text, but for those of the column `numberColumn`.
Result<QByteArray> xlsxBytes(const QList<QStringList> &rows, int numberColumn);

} // namespace vaward::sheets
