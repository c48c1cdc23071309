#pragma once

#include "model/lists/Vocabulary.h"
#include "rules/base/Result.h"

namespace vaward::lists {

/// A character as a list gives him, before the units and divisions that he refers to are known.
struct CharacterDraft
{
    Character character;
    /// He commands the division that he is listed in; outside one, the army.
    bool commander = false;
    /// The places, from 1, of further divisions that he commands.
    QList<int> commands;
    /// The name or type of the unit that he is with.
    QString unitName;
    /// He is with the first of the units listed just before him.
    bool withLastUnits = false;
    /// He is with whatever unit the character before him is with.
    bool withLastCharacter = false;
    /// He is named in a sentence that tells what happened.
    bool inStory = false;
    /// Words that the rules do not have.
    QStringList unknownDetails;
    QStringList unknownSpells;
};

/// Reads "general", "as knights", "strength 2", "+1 commander", "spells: ward, heal" and the like into
/// `draft`.
Result<> readCharacterDetails(const QStringList &details, const Vocabulary &vocabulary,
                              CharacterDraft &draft);

/// Whether the word names a kind of character: "general", "hero".
bool isCharacterWord(const Token &token);

} // namespace vaward::lists
