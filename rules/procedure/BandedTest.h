#pragma once

#include "rules/combat/Rulebook.h"

namespace vaward {

/// What is added to a die, and why.
struct RollModifier
{
    int value = 0;
    /// "knights +1".
    QList<Message> reasons;

    void add(const Message &label, int amount);
};

/// What the fighter adds to its die in that test.
int testScore(const Rulebook &rulebook, const Fighter &fighter, const TestId &test);
/// The same, with its reasons.
RollModifier testModifier(const Rulebook &rulebook, const Fighter &fighter, const TestId &test);

/// The best first.
QList<Test::Band> bandsInOrder(const Test &test);
/// Where a die's `face` falls with `modifier`. A test with no bands is passed.
const Test::Band &bandFor(const Test &test, int face, int modifier);
const Test::Band &bestBand(const Test &test);
const Test::Band &worstBand(const Test &test);

/// The band's own words, or its outcome's.
Message bandText(const Test::Band &band);
/// "5 or more: carries on · 3–4: retreats · 2 or less: routs".
Message bandsText(const Test &test);

} // namespace vaward
