#pragma once

#include "rules/base/Result.h"
#include "rules/set/RuleSet.h"

// A unit chart as text: one cell, or a block to and from a spreadsheet. The chart may be an army's own.

namespace vaward {

/// 12", +2 or 4.
QString figureText(const RuleSet &rules, Figure figure, int value, const DistanceStyle &style = {});
/// Reads 12", 5+, 6*, d6+2 or a dash. A distance in another unit than the rule set's is refused.
Result<int> readFigure(const RuleSet &rules, Figure figure, const QString &text);
/// A figure that a player has changed is no longer Vaward's ruling.
void setFigure(UnitType &type, Figure figure, int value);

/// A type called `name`, with an id that is free, and the figures and classes of `model`.
UnitType newUnitType(const RuleSet &rules, const QList<UnitType> &chart, const QString &name,
                     const UnitType &model);

/// With headings, and tabs between the cells.
QString chartAsText(const RuleSet &rules, const QList<UnitType> &chart);

/// A chart after a paste, and what the paste did.
struct PastedChart
{
    QList<UnitType> chart;
    int added = 0;
    int changed = 0;
    /// The headings of columns that were left out.
    QStringList unread;
    /// The places in `chart` of the pasted rows, in their order.
    QList<int> rows;
    /// The names that several rows have.
    QStringList repeated;
};

/// What a row does that has the name of an earlier one.
enum class RepeatedName { AddsType, ChangesType };

/// Rows that begin with a name change the type of that name, or add one; a row of headings says which column
/// is which. Figures alone are laid on the chart from `row` and `column`, which counts the figures in use. An
/// empty cell changes nothing. An error names the row and the cell.
Result<PastedChart> pasteIntoChart(const RuleSet &rules, const QList<UnitType> &chart, const QString &text,
                                   int row = 0, int column = 0,
                                   RepeatedName repeats = RepeatedName::AddsType);

} // namespace vaward
