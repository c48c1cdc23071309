#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// "Sir John", "Aymer, Earl of Pembroke": a name with a title in it.
bool isPerson(const Tokens &words);

/// Reads one character, or the two of "Olaf (hero) with a banner". Empty where the words are of none. Where
/// they are `known` to be of one, any name will do, and he commands unless they say what else he is.
Clauses readCharacters(const Tokens &words, const Vocabulary &vocabulary, bool known = false);

/// The character that a word beside some units stands for: the "general" of "1 HC (general)".
Clause escortCalled(const QString &word, const Vocabulary &vocabulary);

} // namespace vaward::lists
