#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// Reads the words for some units, without their count: "elite spearmen", "Lord Brooke's Foot - Shot (Raw)",
/// "halberdiers (infantry)".
Understood<Units> describeTroops(const Tokens &tokens, const Vocabulary &vocabulary);

/// Whether `words` are qualities and traits, and those that name a type too are traits that `troops` may
/// have.
bool mayBeTraitsOf(const Tokens &words, const Tokens &troops, const Vocabulary &vocabulary);
/// Whether the words are all qualities and traits, but for small ones, and there is at least one.
bool areOnlyTags(const Tokens &tokens);
/// Whether they are all terms of the rule set, but for small ones, and one is a type.
bool arePlainType(const Tokens &tokens);

} // namespace vaward::lists
