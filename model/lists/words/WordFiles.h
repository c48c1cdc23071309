#pragma once

#include "model/lists/words/Tokens.h"

// The small words of every language, from resources/words. Those for troops are data in each rule set.

namespace vaward::lists {

/// In lower case, without accents or apostrophes.
QString folded(QStringView word);

/// Gives words their sorts, stems and values, and makes one token of a listed phrase. The keys of `tokens`
/// are folded words.
Tokens withListedWords(const Tokens &tokens);
Sorts sortsOfWord(const QString &foldedWord);
/// The id of the rule set whose period the word tells; usually empty.
QString periodOf(const QString &foldedWord);

/// By its name in Tokens.h; zero for any other.
Sorts sortNamed(const QString &name);
/// The sections of a file in resources/words, in order: each heading with its lines.
QList<std::pair<QString, QStringList>> sectionsOf(const QString &fileName);

} // namespace vaward::lists
