#pragma once

#include "model/army/Army.h"
#include "rules/base/Result.h"

#include <QSet>

// Changes to an army's units. None but renumber() changes the number of a unit that stays.

namespace vaward {

/// How many more units the army can hold.
int roomForUnits(const Army &army);
/// Fails, naming the limit, where `units` more are too many.
Result<> checkRoom(const Army &army, int units);
QSet<UnitNumber> unitNumbers(const Army &army);

/// New units take the next numbers. The last go first, and those with a character last of all.
void setCount(Army &army, EntryId entry, int count);
/// Gives the unit an entry of its own, just after the one that it leaves. Returns the entry that it is then
/// in.
EntryId splitOff(Army &army, UnitNumber unit);
/// Numbers the units from 1 as they are listed. Characters stay with their units.
void renumber(Army &army);
/// Leaves without a unit each character whose unit has gone, lest a new unit with that number gain him.
void releaseStrandedCharacters(Army &army);

/// Gives up any quality or trait that the new type cannot have.
void changeType(const Army &army, Entry &entry, const TypeId &type);
/// Whether it is the entry's quality or one of its traits.
void removeTag(Entry &entry, const TagId &tag);

} // namespace vaward
