#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// A column of a rule set's unit chart, as editors, sheets and the command line all show it.
struct ChartColumn
{
    /// "Melee".
    QString heading;
    /// "Melee defence, front/flank".
    QString meaning;
    QList<Figure> figures;
};

/// Only the figures that the rule set's mechanics read.
QList<Figure> figuresInUse(const RuleSet &rules);
QList<ChartColumn> chartColumns(const RuleSet &rules);

/// 12", 5/3, 5+, d6+2, or a dash.
QString chartCell(const RuleSet &rules, const ChartColumn &column, const Figures &figures,
                  const DistanceStyle &style = {});

/// Whether a figure in that cell is our ruling, and not the author's.
bool isRuled(const UnitType &type, const ChartColumn &column);

/// In lower case: "flank defence", "hits".
Message figureName(const RuleSet &rules, Figure figure);

/// Whether hits lessen a unit's dice; its strength is otherwise just the hits that it takes.
bool hitsWeaken(const RuleSet &rules);

} // namespace vaward
