#pragma once

#include "model/lists/Vocabulary.h"

namespace vaward::lists {

/// The player's word for units of `type`, where it says more than the type's name does: "huscarls", but not
/// "inf", "foot" or "spears" for Spearmen. Empty where there is none.
QString synonymIn(const Tokens &words, const UnitType &type, const Vocabulary &vocabulary);

} // namespace vaward::lists
