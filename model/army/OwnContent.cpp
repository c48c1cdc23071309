#include "model/army/OwnContent.h"

#include "rules/edit/NewIds.h"

namespace vaward {
namespace {

/// Types and tags share one set of ids in modifiers, so all kinds keep clear of each other.
template <class Kind>
Kind freeId(const Army &army, const Kind &wanted, const QString &name)
{
    const QStringList taken = takenTagIds(*army.rules) + idTexts(army.rules->spells) + idTexts(army.ownTypes)
                              + idTexts(army.ownAbilities) + idTexts(army.ownSpells);
    return wanted && !taken.contains(wanted.text()) ? wanted : Kind(idFromName(name, taken));
}

/// The rules' short name would put the old name of a renamed type on tiles and labels.
UnitType withFittingShortName(UnitType type, const UnitType &printed)
{
    if (type.name == printed.name && type.shortName.isEmpty())
        type.shortName = printed.shortName;
    else if (type.name != printed.name && type.shortName == printed.shortName)
        type.shortName = {};
    return type;
}

void retireType(Army &army, const UnitType &gone)
{
    const TypeId heir = army.rules->type(gone.like) ? gone.like : army.rules->types.value(0).id;
    for (Entry &entry : army.entries) {
        if (entry.type != gone.id)
            continue;
        entry.type = heir;
        if (entry.name.isEmpty())
            entry.name = gone.name.shown();
    }
    for (Character &character : army.characters) {
        if (character.type == gone.id)
            character.type = heir;
        if (character.monster == gone.id)
            character.monster = {};
    }
}

} // namespace

TypeId addOwnType(Army &army, UnitType type)
{
    type.id = freeId(army, type.id, type.name.source);
    return army.ownTypes.emplace_back(std::move(type)).id;
}

TagId addOwnAbility(Army &army, OwnAbility ability)
{
    ability.id = freeId(army, ability.id, ability.name);
    return army.ownAbilities.emplace_back(std::move(ability)).id;
}

SpellId addOwnSpell(Army &army, Spell spell)
{
    spell.id = freeId(army, spell.id, spell.name.source);
    return army.ownSpells.emplace_back(std::move(spell)).id;
}

void removeOwnAbility(Army &army, const TagId &ability)
{
    for (Character &character : army.characters)
        character.abilities.removeAll(ability);
    army.ownAbilities.removeIf([&](const OwnAbility &own) { return own.id == ability; });
}

void removeOwnSpell(Army &army, const SpellId &spell)
{
    for (Character &character : army.characters)
        character.spells.removeAll(spell);
    army.ownSpells.removeIf([&](const Spell &own) { return own.id == spell; });
}

void setChart(Army &army, const QList<UnitType> &chart)
{
    for (const UnitType &own : std::exchange(army.ownTypes, {})) {
        if (!findById(chart, own.id) && !army.rules->type(own.id))
            retireType(army, own);
    }
    for (const UnitType &type : chart) {
        const UnitType *printed = army.rules->type(type.id);
        const UnitType kept = printed ? withFittingShortName(type, *printed) : type;
        if (!printed || kept != *printed)
            army.ownTypes.append(kept);
    }
}

} // namespace vaward
