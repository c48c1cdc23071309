#pragma once

#include "model/lists/Vocabulary.h"

namespace vaward::lists {

/// Words that add nothing to a description of troops.
constexpr WordRoles smallWords = WordRole::Counter | WordRole::Filler;

/// A stretch of a description: what stands between dashes or commas, or in brackets or quotation marks.
struct TroopPart
{
    Tokens tokens;
    bool bracketed = false;
    bool quoted = false;

    QString text() const { return textOf(tokens); }
};

/// A bracket before a dash belongs to the name. What follows "with", "in" and the like counts as bracketed.
QList<TroopPart> troopParts(const Tokens &tokens, const Vocabulary &vocabulary);

/// The place of the preposition that ends the troops' own words; the size where there is none.
qsizetype tailStart(const Tokens &tokens);

} // namespace vaward::lists
