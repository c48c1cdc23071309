#pragma once

#include "model/lists/Tokens.h"

namespace vaward::lists {

/// Leaves as Number only what may count troops. "A dozen", "twenty-one" and the "a" of "a unit of" become one
/// each; "300 points", "turn 3" and years become asides; an x that is beside no number is a mere letter.
Tokens withCounts(const Tokens &tokens);

/// Whether the number is likelier a year than a count, where no troops stand beside it.
bool mayBeYear(const Token &number);

} // namespace vaward::lists
