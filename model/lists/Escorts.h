#pragma once

#include "model/lists/Clause.h"

// Characters who are listed as part of some units, or beside one another.

namespace vaward::lists {

struct Escorted
{
    /// Those that speak of the units.
    Tokens words;
    std::optional<Clause> character;
};

/// Parts "huscarls with Olaf (hero)", "cavalry (Arthur, leader)" and "infantry led by King Guthrum".
Escorted splitEscort(const Tokens &words, const Vocabulary &vocabulary);

/// The character who leads up to an item's count: "Olaf (hero) with 2 huscarls".
std::optional<Clause> characterBefore(const Item &item, const Vocabulary &vocabulary);

/// Reads one character, or the two of "Olaf (hero) with a banner". Empty where the words are of none.
QList<Clause> readCompany(const Tokens &words, const Vocabulary &vocabulary);

/// The character that a word beside some units stands for: the "general" of "1 HC (general)".
Clause escortCalled(const QString &word, const Vocabulary &vocabulary);

} // namespace vaward::lists
