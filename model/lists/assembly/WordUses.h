#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// What each word of the line's text was taken for, in order.
QList<WordUse> usesOfWords(const ParsedLine &line, const Vocabulary &vocabulary);

} // namespace vaward::lists
