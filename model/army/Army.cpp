#include "model/army/Army.h"

#include <QUuid>

namespace vaward {

int Army::unitCount() const
{
    int units = 0;
    for (const Entry &entry : entries)
        units += entry.count();
    return units;
}

int Army::unitCount(DivisionId division) const
{
    int units = 0;
    for (const Entry &entry : entries)
        units += entry.division == division ? entry.count() : 0;
    return units;
}

UnitNumber Army::highestNumber() const
{
    UnitNumber highest;
    for (const Entry &entry : entries) {
        for (const UnitNumber number : entry.numbers)
            highest = std::max(highest, number);
    }
    return highest;
}

const Entry *Army::entryOf(UnitNumber number) const
{
    const auto found =
        std::ranges::find_if(entries, [&](const Entry &entry) { return entry.numbers.contains(number); });
    return found == entries.end() ? nullptr : &*found;
}

const Character *Army::general() const
{
    const auto found = std::ranges::find(characters, true, &Character::general);
    return found == characters.end() ? nullptr : &*found;
}

const Division *Army::commandOf(CharacterId character) const
{
    const auto found = std::ranges::find(divisions, character, &Division::commander);
    return found == divisions.end() ? nullptr : &*found;
}

const UnitType *Army::type(const TypeId &wanted) const
{
    const UnitType *own = findById(ownTypes, wanted);
    return own ? own : rules->type(wanted);
}

const Spell *Army::spell(const SpellId &wanted) const
{
    const Spell *own = findById(ownSpells, wanted);
    return own ? own : rules->spell(wanted);
}

QList<UnitType> Army::chart() const
{
    QList<UnitType> types = rules->types;
    for (const UnitType &own : ownTypes) {
        if (UnitType *replaced = findById(types, own.id))
            *replaced = own;
        else
            types.append(own);
    }
    return types;
}

EntryId Army::addUnits(Entry model, int count)
{
    model.id = unusedId(entries);
    model.numbers.clear();
    for (UnitNumber number = highestNumber().next(); model.count() < count; number = number.next())
        model.numbers.append(number);
    entries.append(model);
    return model.id;
}

DivisionId Army::addDivision(const QString &divisionName)
{
    divisions.append({.id = unusedId(divisions), .name = divisionName});
    return divisions.last().id;
}

CharacterId Army::addCharacter(Character model)
{
    model.id = unusedId(characters);
    characters.append(model);
    return model.id;
}

DocumentId newDocumentId()
{
    return DocumentId(QUuid::createUuid().toString(QUuid::WithoutBraces));
}

} // namespace vaward
