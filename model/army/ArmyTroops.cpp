#include "model/army/ArmyTroops.h"

namespace vaward {
namespace {

using Attachment = CharacterRules::Attachment;

/// A type that has gone from the chart leaves a unit of one hit, never a gap.
UnitType typeOrStandIn(const Army &army, const TypeId &id)
{
    if (const UnitType *type = army.type(id))
        return *type;
    UnitType standIn{.id = id, .name = {id.text()}};
    standIn.figures[Figure::Strength] = 1;
    return standIn;
}

} // namespace

bool isIntegral(const Army &army, const Character &character)
{
    const Attachment attachment = army.rules->characters.attachment;
    return attachment == Attachment::Integral || (attachment == Attachment::Either && character.integral);
}

bool actsAlone(const Army &army, const Character &character)
{
    return army.rules->characters.attachment == Attachment::Either && !character.integral;
}

TagId rankOf(const Army &army, const Character &character)
{
    return character.rank ? character.rank : army.rules->characters.defaultRank;
}

TagCounts tagsFrom(const Army &army, const Character &character)
{
    TagCounts tags;
    if (const TagId rank = rankOf(army, character))
        tags.insert(rank, 1);
    for (const TagId &ability : character.abilities) {
        const OwnAbility *own = findById(army.ownAbilities, ability);
        addTags(tags, own ? own->grants : TagCounts{{ability, 1}});
    }
    return tags;
}

void addTags(TagCounts &tags, const TagCounts &more)
{
    for (auto tag = more.begin(); tag != more.end(); ++tag)
        tags[tag.key()] += tag.value();
}

Troops troopsOf(const Army &army, const Entry &entry)
{
    Troops troops{typeOrStandIn(army, entry.type)};
    if (entry.quality)
        troops.tags.insert(entry.quality, 1);
    for (const TagId &trait : entry.traits) {
        const Tag *tag = army.rules->tag(trait);
        if (tag && mayHave(troops.type, *tag))
            troops.tags.insert(trait, 1);
    }
    return troops;
}

Troops troopsOf(const Army &army, const Entry &entry, UnitNumber number)
{
    Troops troops = troopsOf(army, entry);
    if (army.rules->characters.attachment == Attachment::None)
        return troops;
    for (const Character &character : army.characters) {
        if (character.unit != number || actsAlone(army, character))
            continue;
        addTags(troops.tags, tagsFrom(army, character));
        const Tag *strength = army.rules->tagWith(Tag::Effect::AddsStrength);
        if (strength && army.rules->characters.figures)
            troops.tags[strength->id] += character.strength;
    }
    return troops;
}

TypeId typeOf(const Army &army, const Character &character)
{
    if (character.type || !army.rules->characters.figures)
        return character.type;
    if (const Entry *own = army.entryOf(character.unit))
        return own->type;
    const Division *command = army.commandOf(character.id);
    const DivisionId home = command ? command->id : character.division;
    const auto unlikeliness = [&](const Entry &entry) {
        const UnitType *type = army.type(entry.type);
        return std::pair(!type || type->figures[Figure::Range] > 0, entry.division != home);
    };
    const auto best = std::ranges::min_element(army.entries, {}, unlikeliness);
    return best == army.entries.end() || unlikeliness(*best).first ? army.rules->types.value(0).id
                                                                   : best->type;
}

Troops troopsOf(const Army &army, const Character &character)
{
    Troops troops{typeOrStandIn(army, typeOf(army, character)), tagsFrom(army, character)};
    troops.type.figures[Figure::Strength] = character.strength;
    troops.type.ruled.removeAll(Figure::Strength);
    return troops;
}

Message nameOf(const Army &army, const Entry &entry)
{
    return entry.name.isEmpty() ? Message::of(typeOrStandIn(army, entry.type).name)
                                : Message::verbatim(entry.name);
}

QString numbersText(QList<UnitNumber> numbers)
{
    std::ranges::sort(numbers);
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last].next())
            ++last;
        const QString start = QString::number(numbers[first].value());
        runs.append(first == last ? start : start + "–" + QString::number(numbers[last].value()));
    }
    return runs.join(", ");
}

} // namespace vaward
