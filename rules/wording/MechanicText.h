#pragma once

#include "rules/set/RuleSet.h"

// The rest of a rule set's data in words, for the rulebook and the reference sheet.

namespace vaward {

/// Who rolls how many dice, and what hits.
QStringList mechanicSentences(const RuleSet &rules, CombatKind kind);
/// What follows a round of melee.
QStringList courseSentences(const MeleeCourse &course);

/// One band of a test in words.
struct BandWords
{
    /// "5 or more", "3 or 4".
    QString scores;
    /// The band's own text, or else its outcome.
    QString result;
};

/// The highest first.
QList<BandWords> bandsInWords(const RuleSet &rules, const Test &test, const DistanceStyle &style = {});
/// "Roll a die. 5 or more: carries on. 3 or 4: …". Its modifiers are not included.
QString testText(const RuleSet &rules, const Test &test, const DistanceStyle &style = {});

/// What the program does when it is cast, whatever its own text says.
QString spellWorking(const RuleSet &rules, const Spell &spell);
/// "A division has 6 to 12 units."
QString checkSentence(const ArmyCheck &check);
/// Without its own text.
QString breakSentence(const RuleSet &rules);

} // namespace vaward
