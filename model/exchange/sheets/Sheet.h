#pragma once

#include "rules/base/Result.h"

#include <QStringList>

namespace vaward::sheets {

struct Row
{
    /// From 1, as the spreadsheet shows it.
    int number = 0;
    QStringList cells;
};

/// The rows of a table that hold anything, with their cells trimmed.
struct Sheet
{
    QString name;
    QList<Row> rows;
    /// It came from text, where a stray separator shifts the cells after it.
    bool delimited = false;
};

/// Keeps the sheets of one file within the limits.
class SheetBudget
{
public:
    /// Appends the row unless it is empty.
    Result<> addRow(Sheet &sheet, Row row);

private:
    int m_rows = 0;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

Error tooManyColumns(int row);

} // namespace vaward::sheets
