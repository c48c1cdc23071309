#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// What one line says by itself. The result points to `source`.
ParsedLine parseLine(const SourceLine &source, const Vocabulary &vocabulary,
                     const LineCorrection &correction = {});

} // namespace vaward::lists
