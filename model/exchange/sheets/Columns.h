#pragma once

#include "model/exchange/sheets/Sheet.h"

#include <QMap>

#include <optional>
#include <span>

namespace vaward::sheets {

enum class Column { Army, Rules, Division, Commander, Kind, Name, Type, Count, Quality, Details, Notes };

/// What the cells under a row of headings mean.
struct Columns
{
    QMultiMap<Column, qsizetype> places;
    qsizetype width = 0;
    /// Why the rows are no list of units, if they are not.
    QString fault;

    bool has(Column column) const { return places.contains(column); }
    /// Those that are not empty, from left to right.
    QStringList cells(const Row &row, Column column) const;
    QString cell(const Row &row, Column column) const { return cells(row, column).value(0); }
};

/// How many of its cells are known headings; zero unless that is enough to make it a row of headings.
qsizetype knownHeadings(const Row &row);

/// The rows below settle what a heading such as "Units" or "No." stands over.
Columns columnsOf(const Row &headings, std::span<const Row> below);

/// 6, "6,0", "x6", "six", "6 units".
std::optional<int> countIn(const QString &cell);

} // namespace vaward::sheets
