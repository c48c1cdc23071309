#pragma once

#include "model/army/Army.h"
#include "model/exchange/sheets/Sheet.h"
#include "model/lists/plain/SourceLine.h"

namespace vaward::sheets {

/// What the rows say, for the list reader. Rows under no known headings are read as typed lines.
lists::SourceLines linesOfSheets(QList<Sheet> sheets);

/// The column of rowsOfArmies() that holds counts.
constexpr int countColumn = 4;
/// A row of headings, then a row for each line of the plain form.
QList<QStringList> rowsOfArmies(const QList<Army> &armies);

} // namespace vaward::sheets
