#pragma once

#include "forms/paper/layout/Section.h"
#include "forms/paper/reference/Tonight.h"

namespace vaward::paper {

/// Tonight's rules in words, in the order of play. With armies, their rosters explain traits and spells.
QList<Section> ruleSummary(const Tonight &tonight);

/// The rulings that bear on tonight's game.
Section rulingsSummary(const Tonight &tonight);

} // namespace vaward::paper
