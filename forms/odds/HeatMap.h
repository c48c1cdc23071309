#pragma once

#include "model/odds/HeatTable.h"

#include <QTableWidget>

namespace vaward {

/// A HeatTable as coloured cells, each with its figure.
class HeatMap : public QTableWidget
{
public:
    explicit HeatMap(const QString &objectName);

    /// With a `baseline`, a cell that differs from it says by how much.
    void present(const HeatTable &table, HeatTable::Measure measure, const HeatTable *baseline = nullptr);

private:
    void showHeadings(const HeatTable &table);
    void fitHeading(int column, int width);
};

} // namespace vaward
