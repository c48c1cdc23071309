#pragma once

#include "model/army/Army.h"
#include "rules/combat/Troops.h"

// An army's units and characters as the rules see them. Rulebook::profile gives their final figures.

namespace vaward {

/// Whether he is part of one unit for good, under his army's rules.
bool isIntegral(const Army &army, const Character &character);
/// Whether he may stand and fight on his own.
bool actsAlone(const Army &army, const Character &character);
/// His own, or the rule set's default.
TagId rankOf(const Army &army, const Character &character);

/// What his rank and abilities give the unit that he is with, or himself when alone.
TagCounts tagsFrom(const Army &army, const Character &character);
/// Adds the numbers of tags that both have.
void addTags(TagCounts &tags, const TagCounts &more);

/// A unit of the entry with no character.
Troops troopsOf(const Army &army, const Entry &entry);
/// That unit with the characters who are part of it or attached to it; not those who act alone.
Troops troopsOf(const Army &army, const Entry &entry, UnitNumber number);
/// Whose figures he has. Where a list did not say: his unit's; or those of the first unit that does not
/// shoot, in his division if there is one; or the first type's. None where characters have no figures.
TypeId typeOf(const Army &army, const Character &character);
/// The character on his own.
Troops troopsOf(const Army &army, const Character &character);

/// The entry's own name, or its type's.
Message nameOf(const Army &army, const Entry &entry);
/// "4–6", "1, 7–9".
QString numbersText(QList<UnitNumber> numbers);

} // namespace vaward
