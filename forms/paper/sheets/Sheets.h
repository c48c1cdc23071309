#pragma once

#include "forms/paper/sheets/PackSource.h"

// Each sheet gives nothing where it does not apply.

namespace vaward::paper {

/// Pages that go to one person, or to the table.
using Handouts = QList<Pages>;

Handouts briefings(const PackSource &source);
Handouts mapSheet(const PackSource &source);
/// Two small sides with no secrets share a page.
Handouts rosters(const PackSource &source);
/// The one side of the quick reference.
struct QuickPage
{
    Block page;
    /// The rules were too long for it, and it says that it leaves some out.
    bool lacksRules = false;
};

QuickPage quickReference(const PackSource &source);
/// Who needs what, the spells and traits in play, and the special rules.
Handouts quickBack(const PackSource &source);
/// Two pages at most, unless the rules do not fit on them even in the smallest type.
Handouts referenceSheet(const PackSource &source);
/// What differs from the rule set that a player's version was made from.
Handouts differencesSheet(const PackSource &source);
Handouts baseLabels(const PackSource &source);

/// At the size of the bases.
Handouts counters(const PackSource &source);

} // namespace vaward::paper
