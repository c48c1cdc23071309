#pragma once

#include "model/lists/Clause.h"

// Characters as players write them. A clause given here is a CharacterDraft, or a Doubt about his details.

namespace vaward::lists {

/// Reads "Sir John (+1 commander)", "General - Sir John", "led by Sir John", "Raven banner" or "Olaf (hero)
/// with the huscarls". Nothing where the words are of no character.
std::optional<Clause> readCharacter(const Tokens &words, const Vocabulary &vocabulary);

/// Reads the inside of a bracket that may hold a character: "Sir John", "Baillie, poor", "led by Olaf".
std::optional<Clause> readBracketedCharacter(const Token &bracket, const Vocabulary &vocabulary);

/// Where the details give no rank, a title in his name may: "Bishop Odo".
Clause draftOf(const QString &name, const QStringList &details, const Vocabulary &vocabulary, bool commander);

/// It begins with a title: "Sir John".
bool isPersonsName(const Tokens &words);
/// "general", "+1 commander", "army general", "good commander".
bool isRoleOnly(const Tokens &words, const Vocabulary &vocabulary);

/// The place of "led by", "commanded by" or "under"; the size where there is none.
qsizetype leaderStart(const Tokens &words);
/// The place of a closing "with the huscarls" or "attached to unit 2"; the size where there is none.
qsizetype attachmentStart(const Tokens &words);

} // namespace vaward::lists
