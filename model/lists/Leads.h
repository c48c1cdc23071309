#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// The armies, divisions and commanders in a heading, or in the words that lead up to some units: "Saxons (6
/// units):", "The Duke had on the left", "Vanguard, led by Sir John".
QList<Clause> readLead(const Tokens &lead, const Vocabulary &vocabulary);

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
