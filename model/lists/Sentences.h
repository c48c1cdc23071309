#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// Reads a line as a player typed it, and adds what it says to `line`.
void readSentences(const QString &text, const Vocabulary &vocabulary, ParsedLine &line);

} // namespace vaward::lists
