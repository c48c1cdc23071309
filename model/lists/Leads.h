#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// The armies, divisions and commanders in a heading, or in the words that lead up to some units: "Saxons (6
/// units):", "The Duke had on the left", "Vanguard, led by Sir John".
QList<Clause> readLead(const Tokens &lead, const Vocabulary &vocabulary);

/// The place of "led by", "commanded by" or "under"; the size where there is none.
qsizetype leaderStart(const Tokens &words);

/// Reads "Sir John (+1 commander)", "General - Sir John", "led by Sir John" or "Hero". Nothing where the
/// words are of no character.
std::optional<Clause> readCharacter(const Tokens &words, const Vocabulary &vocabulary);

/// The number in "(6 units)" or "(Blue – 6 units)".
std::optional<int> totalIn(const Token &bracket, const Vocabulary &vocabulary);

/// The first place of "on the left" or "in reserve", and the words that name the division.
struct PlacePhrase
{
    qsizetype start = 0;
    qsizetype end = 0;
    QString name;
};
std::optional<PlacePhrase> placePhraseIn(const Tokens &tokens);

} // namespace vaward::lists
