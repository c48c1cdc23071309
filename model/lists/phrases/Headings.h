#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// Whether the words are of a sentence, not a name or a label.
bool isProse(const Tokens &words);

/// A name on a line or before a colon, with its total, its year and its leader.
Clauses readLabel(const Tokens &words, const Vocabulary &vocabulary);

/// The army, the leader and the division that a sentence speaks of, as far as it names them. `unused` gets
/// the words that are none of these, nor small.
Clauses readSubject(const Tokens &words, const Vocabulary &vocabulary, Tokens &unused);

} // namespace vaward::lists
