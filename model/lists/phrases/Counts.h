#pragma once

#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// The tokens of one sentence, with counts told from other numbers, and brackets that hold counts laid open.
Tokens withCounts(const Tokens &sentence, const Vocabulary &vocabulary);
/// What is inside a bracket, with counts told from other numbers.
Tokens tokensInside(const Token &bracket, const Vocabulary &vocabulary);

} // namespace vaward::lists
