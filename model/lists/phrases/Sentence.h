#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// Reads a sentence as units, with whatever leads up to them, by the table in phrases.txt. What no row takes
/// becomes a fault, and what is guessed goes into `doubts`.
Clauses readSentence(const Tokens &tokens, const Vocabulary &vocabulary, QStringList &doubts);

} // namespace vaward::lists
