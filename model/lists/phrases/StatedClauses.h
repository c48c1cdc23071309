#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// Adds what a line of the plain form, or a row of a spreadsheet, says. False where a typed line only looks
/// like a statement.
bool readStatement(const Statement &statement, const Vocabulary &vocabulary, ParsedLine &line);

/// Whether it is an "Army:" line.
bool opensArmy(const SourceLine &source);

} // namespace vaward::lists
