#pragma once

#include "model/army/Army.h"

// The short descriptions that the editor, the sheets and the exports share. All are translated.

namespace vaward {

/// The id itself for one that the army and its rules lack.
QString typeName(const Army &army, const TypeId &type);
QString abilityName(const Army &army, const TagId &ability);
QString spellName(const Army &army, const SpellId &spell);

/// Never empty, even where the player has given no name.
QString divisionTitle(const Division &division);
QString characterTitle(const Army &army, const Character &character);
/// "Cavalry", "3 × Shire Levy".
QString entryTitle(const Army &army, const Entry &entry);

/// "Knights · elite, guards". The type is left out where it is the entry's name already.
QString entryDetails(const Army &army, const Entry &entry);
/// "general", "commander", "magician", his rank; empty where he is none of these.
QString characterRole(const Army &army, const Character &character);
/// "general · Cunning, Prepared", "magician · 5 spells", "commander · integral with 17".
QString characterDetails(const Army &army, const Character &character);
/// "21 units, 4 characters".
QString armySummary(const Army &army);
/// "5 × Archers" for each type that the army fields, in the order of its chart.
QStringList typeTally(const Army &army);

struct HeldSpell
{
    SpellId id;
    int copies = 1;
};

/// Each of his spells once, in the order in which he took them.
QList<HeldSpell> heldSpells(const Character &character);
/// "Heal", "Ward × 2".
QString heldSpellText(const Army &army, const HeldSpell &held);

} // namespace vaward
