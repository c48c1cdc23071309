#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// What one line says by itself: as a statement where it is one, and otherwise as sentences.
ParsedLine parseLine(const SourceLine &source, const Vocabulary &vocabulary);

/// Whether the line is "Army: name", and not "Army: 3 knights, 2 archers".
bool opensArmy(const SourceLine &source);

} // namespace vaward::lists
