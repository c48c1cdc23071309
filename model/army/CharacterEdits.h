#pragma once

#include "model/army/Army.h"

// Changes to who leads and where he stands. An id that the army lacks changes nothing.

namespace vaward {

/// Applies `edit` to the item of `items` that has `id`, if there is one.
template <class Item, class Key, class Edit>
void editById(QList<Item> &items, const Key &id, const Edit &edit)
{
    if (Item *item = findById(items, id))
        edit(*item);
}

/// Adds a character who is regular from the start: he is the general if there is none, commands `division` if
/// nobody does, and has the figures of `unit`, or of the first unit near him. He is with that unit where the
/// rules put every character with one.
CharacterId enlistCharacter(Army &army, DivisionId division = {}, UnitNumber unit = {});

/// Any other general steps down.
void makeGeneral(Army &army, CharacterId character);
/// He gives up any other command and is listed under this one. No division relieves him; no character leaves
/// the division without a commander.
void giveCommand(Army &army, CharacterId character, DivisionId division);
/// The first unit of `division`, or else of the army, for choice one that has no character yet.
UnitNumber freeUnit(const Army &army, DivisionId division);
/// He is listed in that unit's division, unless he commands another.
void joinUnit(Army &army, CharacterId character, UnitNumber unit);
/// One who becomes integral joins a free unit if he has none.
void setIntegral(Army &army, CharacterId character, bool integral);
void removeCharacter(Army &army, CharacterId character);

/// The spell keeps its place in his list. Zero takes it away.
void setCopies(Character &character, const SpellId &spell, int copies);
/// Whether a spell of his needs a monster.
bool summons(const Army &army, const Character &character);

} // namespace vaward
