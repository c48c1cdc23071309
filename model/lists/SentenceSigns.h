#pragma once

#include "model/lists/Items.h"
#include "model/lists/Tokens.h"

// Signs that words are something other than a list of units.

namespace vaward::lists {

/// "Break point 4", "army morale 5".
bool speaksOfBreaking(const Tokens &tokens);
/// Whether it has a number of figures or of divisions, as `role` says.
bool hasAside(const Tokens &tokens, WordRole role);
/// Whether words with no count are more than a unit's name and type.
bool isTalk(const Tokens &sentence, bool stopped);
/// Why the numbers of a sentence cannot be taken as counts of units, if they cannot.
std::optional<QString> objectionTo(const Tokens &sentence);
/// "Two of the archers", "the 2 knights", "one unit of knights was elite".
bool mayReferBack(const Item &item);

/// Whether the words before a count are a label or a subject, and not some other talk.
bool isSoundLead(const Tokens &lead);

} // namespace vaward::lists
