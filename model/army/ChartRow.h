#pragma once

#include "model/army/Army.h"
#include "rules/combat/Rulebook.h"
#include "rules/set/Chart.h"

namespace vaward {

/// A final figure of an entry or character, under one column of the chart.
struct FinalFigure
{
    /// Several values where a character makes one unit of an entry differ: "4, 5".
    QString text;
    /// By quality, a trait or a character.
    bool changed = false;
    bool ruled = false;
};

/// What the army's page shows of an entry's or character's figures.
struct ChartRow
{
    /// One for each of chartColumns(); none for a character who has no figures of his own.
    QList<FinalFigure> figures;
    /// Why they differ from the type's, translated.
    QStringList reasons;
};

ChartRow chartRowOf(const Rulebook &rulebook, const Army &army, const Entry &entry,
                    const DistanceStyle &style);
ChartRow chartRowOf(const Rulebook &rulebook, const Army &army, const Character &character,
                    const DistanceStyle &style);

} // namespace vaward
