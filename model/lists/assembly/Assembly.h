#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// Adds to `reading` the armies that the settled lines make, and what was made of each line.
Result<> assemble(const ParsedLines &lines, const Vocabulary &vocabulary, const ReadOptions &options,
                  Reading &reading);

} // namespace vaward::lists
