#pragma once

#include "model/lists/phrases/Clause.h"

// What a list and the army editor both do with a character who has been read.

namespace vaward::lists {

/// Makes him part of the first unit of `entry`, as far as the rules have characters with units.
void joinEntry(Character &character, const Entry &entry, const CharacterRules &rules);

/// Keeps his unknown details as notes, and his unknown spells as the army's own. Returns a sentence on each.
QStringList keepUnknownWords(CharacterDraft &draft, Army &army);

/// "Olaf (Hero · with the huscarls)". `unitName` is for a unit that has not been found yet.
QString characterAsRead(const Army &army, const Character &character, const QString &unitName = {});

/// Says that his unit was not found.
QString noSuchUnit(const CharacterDraft &draft);

} // namespace vaward::lists
