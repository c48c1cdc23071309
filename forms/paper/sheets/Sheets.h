#pragma once

#include "forms/paper/sheets/Subject.h"

// Each sheet gives nothing where it does not apply.

namespace vaward::paper {

/// Pages that go to one person, or to the table.
using Handouts = QList<Pages>;

Handouts briefings(const Subject &subject);
Handouts mapSheet(const Subject &subject);
/// Two small sides with no secrets share a page.
Handouts rosters(const Subject &subject);
/// Two pages at most, unless the rules do not fit on them even in the smallest type.
Handouts referenceSheet(const Subject &subject);
/// What differs from the rule set that a player's version was made from.
Handouts differencesSheet(const Subject &subject);
Handouts baseLabels(const Subject &subject);

/// For Sheet::Characters, Sheet::Spells and Sheet::Units.
QList<Card> cardsOf(Sheet sheet, const Subject &subject, SideId side);

} // namespace vaward::paper
