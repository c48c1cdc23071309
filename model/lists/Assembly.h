#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// Puts settled lines together as armies like the vocabulary's, and adds them and an account of each line to
/// `reading`. It fails only past a limit.
Result<> assemble(const ParsedLines &lines, const Vocabulary &vocabulary, const QString &untitled,
                  Reading &reading);

} // namespace vaward::lists
