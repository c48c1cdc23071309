#pragma once

#include "forms/paper/layout/Table.h"
#include "rules/combat/Rulebook.h"
#include "rules/edit/Differences.h"
#include "rules/set/Chart.h"

namespace vaward::paper {

/// The chart's columns in a table, with marks on the figures, and the legend for the marks that were used.
class FigureCells
{
public:
    FigureCells(const RuleSet &rules, const DistanceStyle &distances);

    QList<Column> columns() const;
    QList<Cell> cellsOf(const UnitType &type, const Profile &profile, double points,
                        QRgb colour = ink::black);
    /// For a type that the rules, or those that they were made from, do not have. Its figures then have none.
    QString markOfName(const UnitType &type);
    /// Of the columns.
    QString meanings() const;
    /// Those, and the marks.
    QString legend() const;

private:
    bool isAdded(const UnitType &type) const;

    const RuleSet &m_rules;
    DistanceStyle m_distances;
    QList<ChartColumn> m_columns;
    HouseRules m_house;
    bool m_anyChanged = false;
    bool m_anyRuled = false;
    bool m_anyHouse = false;
};

} // namespace vaward::paper
