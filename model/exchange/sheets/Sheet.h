#pragma once

#include "rules/base/Result.h"

#include <QStringList>

namespace vaward::sheets {

struct Row
{
    /// From 1, as the spreadsheet shows it.
    int number = 0;
    QStringList cells;
    bool hidden = false;
    /// The columns whose cells are merged with those above.
    QList<qsizetype> merged;
};

/// The rows of a table that hold anything, with their cells trimmed.
struct Sheet
{
    QString name;
    QList<Row> rows;
    /// It came from text, where a stray separator shifts the cells after it.
    bool delimited = false;
    /// A hidden sheet has no rows.
    bool hidden = false;
    /// From 0.
    QList<qsizetype> hiddenColumns;
};

/// Some merged cells. Rows count from 1 and columns from 0.
struct Merge
{
    int top = 0;
    int bottom = 0;
    qsizetype left = 0;
    qsizetype right = 0;
};

/// Keeps the sheets of one file within the limits.
class SheetBudget
{
public:
    /// Appends the row unless it is empty.
    Result<> addRow(Sheet &sheet, Row row);
    /// Empties the cells that are covered, and repeats the first one in each of its rows that holds anything
    /// else.
    Result<> merge(Sheet &sheet, const Merge &cells);

private:
    Result<> checkRoom() const;

    int m_rows = 0;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

Error tooManyColumns(int row);

} // namespace vaward::sheets
