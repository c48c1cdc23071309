#include "model/army/ArmyText.h"

#include "model/army/ArmyTroops.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

QString attachmentText(const Army &army, const Character &character)
{
    const CharacterRules::Attachment attachment = army.rules->characters.attachment;
    if (attachment == CharacterRules::Attachment::None)
        return {};
    const bool integralByChoice = attachment == CharacterRules::Attachment::Either && character.integral;
    if (!character.unit)
        return integralByChoice ? Tr::tr("integral") : QString();
    return (integralByChoice ? Tr::tr("integral with %1") : Tr::tr("with %1")).arg(character.unit.value());
}

} // namespace

QString typeName(const Army &army, const TypeId &type)
{
    const UnitType *found = army.type(type);
    return found ? found->name.shown() : type.text();
}

QString abilityName(const Army &army, const TagId &ability)
{
    const OwnAbility *own = findById(army.ownAbilities, ability);
    return own ? own->name : army.rules->tagName(ability).shown();
}

QString spellName(const Army &army, const SpellId &spell)
{
    const Spell *found = army.spell(spell);
    return found ? found->name.shown() : spell.text();
}

QString divisionTitle(const Division &division)
{
    return division.name.trimmed().isEmpty() ? Tr::tr("Division %1").arg(division.id.value()) : division.name;
}

QString characterTitle(const Army &army, const Character &character)
{
    if (!character.name.trimmed().isEmpty())
        return character.name;
    const RuleText &noun = army.rules->characters.noun;
    return noun.isEmpty() ? Tr::tr("Character") : noun.shown();
}

QString entryTitle(const Army &army, const Entry &entry)
{
    const QString name = nameOf(army, entry).shown();
    return entry.count() == 1 ? name : QString::number(entry.count()) + " × " + name;
}

QString entryDetails(const Army &army, const Entry &entry)
{
    QStringList tags;
    if (entry.quality)
        tags.append(army.rules->tagName(entry.quality).shown());
    for (const TagId &trait : entry.traits)
        tags.append(army.rules->tagName(trait).shown());
    const QString type = typeName(army, entry.type);
    return dotted({entry.name.isEmpty() || entry.name == type ? QString() : type, tags.join(", ")});
}

QString characterRole(const Army &army, const Character &character)
{
    QStringList roles;
    if (character.general && army.rules->characters.general)
        roles.append(Tr::tr("general"));
    else if (army.commandOf(character.id))
        roles.append(Tr::tr("commander"));
    // A rank that every character has adds nothing to another role.
    const auto ranks = std::ranges::count(army.rules->tags, Tag::Kind::Rank, &Tag::kind);
    if (const TagId rank = rankOf(army, character); rank && (ranks > 1 || roles.isEmpty()))
        roles.append(army.rules->tagName(rank).shown());
    if (!character.spells.isEmpty())
        roles.append(Tr::tr("magician"));
    return dotted(roles);
}

QString characterDetails(const Army &army, const Character &character)
{
    QStringList powers;
    for (const TagId &ability : character.abilities)
        powers.append(abilityName(army, ability));
    if (!character.spells.isEmpty())
        powers.append(Tr::tr("%n spell(s)", nullptr, int(character.spells.size())));
    return dotted({characterRole(army, character), attachmentText(army, character), powers.join(", ")});
}

QString armySummary(const Army &army)
{
    QStringList parts{Tr::tr("%n unit(s)", nullptr, army.unitCount())};
    if (!army.characters.isEmpty())
        parts.append(Tr::tr("%n character(s)", nullptr, int(army.characters.size())));
    return parts.join(", ");
}

QStringList typeTally(const Army &army)
{
    QHash<TypeId, int> counts;
    for (const Entry &entry : army.entries)
        counts[entry.type] += entry.count();
    QStringList lines;
    for (const UnitType &type : army.chart()) {
        if (const int count = counts.value(type.id))
            lines.append(QString::number(count) + " × " + type.name.shown());
    }
    return lines;
}

QList<HeldSpell> heldSpells(const Character &character)
{
    QList<HeldSpell> held;
    for (const SpellId &spell : character.spells) {
        if (HeldSpell *known = findById(held, spell))
            ++known->copies;
        else
            held.append({spell});
    }
    return held;
}

QString heldSpellText(const Army &army, const HeldSpell &held)
{
    const QString name = spellName(army, held.id);
    return held.copies == 1 ? name : name + " × " + QString::number(held.copies);
}

} // namespace vaward
