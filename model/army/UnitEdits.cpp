#include "model/army/UnitEdits.h"

#include "model/army/ArmyOutline.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

#include <QHash>
#include <QSet>

namespace vaward {
namespace {

void dropUnits(Entry &entry, int count, const QList<Character> &characters)
{
    QSet<UnitNumber> led;
    for (const Character &character : characters)
        led.insert(character.unit);
    for (qsizetype at = entry.numbers.size() - 1; at >= 0 && entry.count() > count; --at) {
        if (!led.contains(entry.numbers[at]))
            entry.numbers.removeAt(at);
    }
    entry.numbers.resize(count);
}

} // namespace

int roomForUnits(const Army &army)
{
    return std::max(0, limits::unitsInArmy - army.unitCount());
}

Result<> checkRoom(const Army &army, int units)
{
    if (units > roomForUnits(army))
        return failure(Tr::tr("An army can hold at most %1 units.").arg(limits::unitsInArmy));
    return {};
}

void setCount(Army &army, EntryId entry, int count)
{
    Entry *found = findById(army.entries, entry);
    if (!found)
        return;
    count = std::max(1, std::min(count, found->count() + roomForUnits(army)));
    if (count < found->count()) {
        dropUnits(*found, count, army.characters);
        releaseStrandedCharacters(army);
    }
    for (UnitNumber number = army.highestNumber().next(); found->count() < count; number = number.next())
        found->numbers.append(number);
}

EntryId splitOff(Army &army, UnitNumber unit)
{
    const auto source =
        std::ranges::find_if(army.entries, [&](const Entry &entry) { return entry.numbers.contains(unit); });
    if (source == army.entries.end())
        return {};
    if (source->count() == 1)
        return source->id;
    Entry single = *source;
    single.id = unusedId(army.entries);
    single.numbers = {unit};
    source->numbers.removeOne(unit);
    army.entries.insert(source + 1, single);
    return single.id;
}

void renumber(Army &army)
{
    QHash<UnitNumber, UnitNumber> renumbered;
    QList<Entry> entries;
    UnitNumber last;
    for (const OutlineGroup &group : outlineOf(army)) {
        for (const Entry *entry : group.entries) {
            for (UnitNumber &number : entries.emplace_back(*entry).numbers) {
                last = last.next();
                if (!renumbered.contains(number))
                    renumbered.insert(number, last);
                number = last;
            }
        }
    }
    army.entries = entries;
    for (Character &character : army.characters)
        character.unit = renumbered.value(character.unit);
}

void releaseStrandedCharacters(Army &army)
{
    const QSet<UnitNumber> numbers = unitNumbers(army);
    for (Character &character : army.characters) {
        if (!numbers.contains(character.unit))
            character.unit = {};
    }
}

QSet<UnitNumber> unitNumbers(const Army &army)
{
    QSet<UnitNumber> numbers;
    for (const Entry &entry : army.entries) {
        for (const UnitNumber number : entry.numbers)
            numbers.insert(number);
    }
    return numbers;
}

void changeType(const Army &army, Entry &entry, const TypeId &type)
{
    entry.type = type;
    const UnitType *figures = army.type(type);
    for (const TagId &id : entry.traits + QList{entry.quality}) {
        const Tag *tag = army.rules->tag(id);
        if (figures && tag && !mayHave(*figures, *tag))
            removeTag(entry, id);
    }
}

void removeTag(Entry &entry, const TagId &tag)
{
    entry.traits.removeAll(tag);
    if (entry.quality == tag)
        entry.quality = {};
}

} // namespace vaward
