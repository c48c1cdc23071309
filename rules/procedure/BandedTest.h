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

RollModifier testModifier(const Rulebook &rulebook, const Troops &troops, const TestId &test);

/// The best first.
QList<Test::Band> bandsInOrder(const Test &test);
/// Where a die's `face` falls with `modifier`. A test with no bands is passed.
Test::Band bandFor(const Test &test, int face, int modifier);

/// The band's own words, or its outcome's.
Message bandText(const Test::Band &band);
/// "5 or more: carries on · 3–4: retreats · 2 or less: routs".
Message bandsText(const Test &test);

} // namespace vaward
