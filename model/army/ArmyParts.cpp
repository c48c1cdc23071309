#include "model/army/ArmyParts.h"

#include "model/army/ArmyOutline.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/CharacterEdits.h"
#include "model/army/UnitEdits.h"

#include <set>

namespace vaward {
namespace {

using PartSet = std::set<Part>;

DivisionId divisionOfGroup(const OutlineGroup &group)
{
    return group.division ? group.division->id : DivisionId();
}

Parts contentsOf(const OutlineGroup &group)
{
    Parts contents;
    for (const Character *character : group.characters)
        contents.append(character->id);
    for (const Entry *entry : group.entries)
        contents.append(entry->id);
    return contents;
}

template <class Item>
void reorder(QList<Item> &items, const PartSet &moved, const std::optional<Part> &before)
{
    const auto isMoved = [&](const Item &item) { return moved.contains(item.id); };
    const auto place = std::ranges::find_if(items, [&](const Item &item) { return before == Part(item.id); });
    std::stable_partition(items.begin(), place, std::not_fn(isMoved));
    std::stable_partition(place, items.end(), isMoved);
}

void moveEntry(Army &army, Entry &entry, DivisionId division)
{
    entry.division = division;
    for (Character &character : army.characters) {
        if (entry.numbers.contains(character.unit) && !actsAlone(army, character)
            && !army.commandOf(character.id))
            character.division = division;
    }
}

void moveCharacter(Army &army, CharacterId id, const Destination &destination)
{
    if (divisionOf(army, id) != destination.division) {
        const Division *division = findById(army.divisions, destination.division);
        giveCommand(army, id, division && !division->commander ? destination.division : DivisionId());
    }
    const Entry *joined = findById(army.entries, destination.onto);
    editById(army.characters, id, [&](Character &character) {
        character.division = destination.division;
        if (joined && !joined->numbers.contains(character.unit))
            character.unit = joined->numbers.value(0);
    });
}

/// The place one step beyond the `chosen` among `siblings`; nothing where that is off the end.
std::optional<Destination> stepAmong(const Parts &siblings, const PartSet &chosen, bool up,
                                     DivisionId division)
{
    QList<qsizetype> places;
    for (qsizetype at = 0; at < siblings.size(); ++at) {
        if (chosen.contains(siblings[at]))
            places.append(at);
    }
    const qsizetype before = places.isEmpty() ? -1 : up ? places.first() - 1 : places.last() + 2;
    if (before < 0 || before > siblings.size())
        return std::nullopt;
    return Destination{division, before < siblings.size() ? std::optional(siblings[before]) : std::nullopt};
}

/// The parts of `group` that one like `sample` can change places with. A commander always comes first.
Parts siblingsIn(const OutlineGroup &group, const Part &sample)
{
    Parts siblings = contentsOf(group);
    siblings.removeIf([&](const Part &part) {
        return part.index() != sample.index() || (group.division && part == Part(group.division->commander));
    });
    return siblings;
}

} // namespace

std::optional<Part> placeOf(const Finding &finding)
{
    if (finding.character)
        return finding.character;
    if (finding.entry)
        return finding.entry;
    if (finding.division)
        return finding.division;
    return std::nullopt;
}

bool usesDivisions(const Army &army)
{
    using enum ArmyCheck::Code;
    const RuleSet &rules = *army.rules;
    return !army.divisions.isEmpty() || rules.check(DivisionSize) || rules.check(NoCommander)
           || rules.check(NoDivision);
}

DivisionId addNamedDivision(Army &army)
{
    const DivisionId id = army.addDivision({});
    army.divisions.last().name = divisionTitle(army.divisions.last());
    return id;
}

void gatherLooseUnits(Army &army, DivisionId division)
{
    for (Entry &entry : army.entries) {
        if (!findById(army.divisions, entry.division))
            moveEntry(army, entry, division);
    }
}

DivisionId formDivision(Army &army)
{
    const bool isFirst = army.divisions.isEmpty();
    const DivisionId division = addNamedDivision(army);
    gatherLooseUnits(army, division);
    if (!isFirst)
        return division;
    for (Character &character : army.characters)
        character.division = division;
    if (const Character *general = army.general())
        giveCommand(army, general->id, division);
    return division;
}

DivisionId divisionOf(const Army &army, const Part &part)
{
    for (const OutlineGroup &group : outlineOf(army)) {
        if (part == Part(divisionOfGroup(group)) || contentsOf(group).contains(part))
            return divisionOfGroup(group);
    }
    return {};
}

Parts withContents(const Army &army, const Parts &parts)
{
    const PartSet chosen(parts.begin(), parts.end());
    Parts all;
    for (const OutlineGroup &group : outlineOf(army)) {
        const bool whole = group.division && chosen.contains(group.division->id);
        if (whole)
            all.append(group.division->id);
        for (const Part &part : contentsOf(group)) {
            if (whole || chosen.contains(part))
                all.append(part);
        }
    }
    return all;
}

void removeParts(Army &army, const Parts &parts)
{
    const Parts all = withContents(army, parts);
    const PartSet doomed(all.begin(), all.end());
    const auto isDoomed = [&](const auto &item) { return doomed.contains(item.id); };
    for (const CharacterId character : idsIn<CharacterId>(all))
        removeCharacter(army, character);
    army.entries.removeIf(isDoomed);
    for (const DivisionId division : idsIn<DivisionId>(all))
        dissolve(army, division);
    releaseStrandedCharacters(army);
}

void dissolve(Army &army, DivisionId division)
{
    const auto release = [division](auto &items) {
        for (auto &item : items) {
            if (item.division == division)
                item.division = {};
        }
    };
    release(army.entries);
    release(army.characters);
    army.divisions.removeIf([&](const Division &each) { return each.id == division; });
}

void moveParts(Army &army, const Parts &parts, const Destination &destination)
{
    PartSet moved(parts.begin(), parts.end());
    for (const OutlineGroup &group : outlineOf(army)) {
        if (!group.division || !moved.contains(group.division->id))
            continue;
        for (const Part &part : contentsOf(group))
            moved.erase(part);
    }
    for (Entry &entry : army.entries) {
        if (moved.contains(entry.id))
            moveEntry(army, entry, destination.division);
    }
    for (const CharacterId character : idsIn<CharacterId>(parts)) {
        if (moved.contains(character))
            moveCharacter(army, character, destination);
    }
    reorder(army.divisions, moved, destination.before);
    reorder(army.entries, moved, destination.before);
    reorder(army.characters, moved, destination.before);
}

std::optional<Destination> stepFrom(const Army &army, const Parts &parts, bool up)
{
    if (parts.isEmpty())
        return std::nullopt;
    const PartSet chosen(parts.begin(), parts.end());
    if (!idsIn<DivisionId>(parts).isEmpty()) {
        Parts divisions;
        for (const Division &division : army.divisions)
            divisions.append(division.id);
        return stepAmong(divisions, chosen, up, {});
    }

    const Part &leading = up ? parts.first() : parts.last();
    const QList<OutlineGroup> outline = outlineOf(army);
    const auto home = std::ranges::find_if(
        outline, [&](const OutlineGroup &group) { return contentsOf(group).contains(leading); });
    if (home == outline.end())
        return std::nullopt;
    if (const auto within = stepAmong(siblingsIn(*home, leading), chosen, up, divisionOfGroup(*home)))
        return within;
    if (up && home == outline.begin())
        return home->division ? std::optional(Destination{}) : std::nullopt;
    if (up)
        return Destination{divisionOfGroup(*(home - 1))};
    if (home + 1 == outline.end())
        return std::nullopt;
    const Parts next = siblingsIn(*(home + 1), leading);
    return Destination{divisionOfGroup(*(home + 1)),
                       next.isEmpty() ? std::nullopt : std::optional(next.first())};
}

} // namespace vaward
