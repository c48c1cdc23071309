#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"
#include "rules/base/Result.h"

namespace vaward::lists {

/// Reads "general", "as knights", "strength 2", "+1 commander", "spells: ward, heal" and the like into
/// `draft`.
Result<> readCharacterDetails(const QStringList &details, const Vocabulary &vocabulary,
                              CharacterDraft &draft);

} // namespace vaward::lists
