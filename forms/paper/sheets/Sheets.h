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
/// The one side of the quick reference.
struct QuickPage
{
    Block page;
    /// The rules were too long for it, and it says that it leaves some out.
    bool lacksRules = false;
};

QuickPage quickReference(const Subject &subject);
/// Who needs what, the spells and traits in play, and the special rules.
Handouts quickBack(const Subject &subject);
/// Two pages at most, unless the rules do not fit on them even in the smallest type.
Handouts referenceSheet(const Subject &subject);
/// What differs from the rule set that a player's version was made from.
Handouts differencesSheet(const Subject &subject);
Handouts baseLabels(const Subject &subject);

/// At the size of the bases.
Handouts counters(const Subject &subject);

} // namespace vaward::paper
