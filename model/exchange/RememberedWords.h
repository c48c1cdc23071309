#pragma once

#include "model/lists/Reading.h"
#include "rules/base/Result.h"

// What a player has said that words mean, kept in the library for each rule set. Words are in lower case.

namespace vaward {

class Library;

Meanings rememberedWords(const Library &library, const DocumentId &rules);
/// No type forgets the word.
Result<> rememberWord(Library &library, const DocumentId &rules, const QString &word, const TypeId &type);

} // namespace vaward
