#include "model/army/CharacterEdits.h"

#include "model/army/ArmyText.h"
#include "rules/base/Tr.h"

#include <QSet>

namespace vaward {
namespace {

QString unusedCharacterName(const Army &army, const QString &stem)
{
    QSet<QString> taken;
    for (const Character &character : army.characters)
        taken.insert(character.name);
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + ' ' + QString::number(number);
    return name;
}

TypeId typeForCharacter(const Army &army, UnitNumber unit)
{
    if (const Entry *entry = army.entryOf(unit))
        return entry->type;
    return army.rules->types.isEmpty() ? TypeId() : army.rules->types.first().id;
}

TagId firstRank(const RuleSet &rules)
{
    if (rules.characters.defaultRank)
        return {};
    const auto found = std::ranges::find(rules.tags, Tag::Kind::Rank, &Tag::kind);
    return found == rules.tags.end() ? TagId() : found->id;
}

} // namespace

CharacterId enlistCharacter(Army &army, DivisionId division, UnitNumber unit)
{
    const CharacterRules &rules = army.rules->characters;
    const Division *home = findById(std::as_const(army.divisions), division);
    const bool commands = home && !findById(std::as_const(army.characters), home->commander);
    const UnitNumber near = unit ? unit : freeUnit(army, division);

    Character character{.division = home ? division : DivisionId(),
                        .general = rules.general && !army.general(),
                        .rank = firstRank(*army.rules)};
    character.name = unusedCharacterName(army, character.general ? Tr::tr("General")
                                               : commands        ? Tr::tr("Commander")
                                                                 : characterTitle(army, character));
    if (rules.figures)
        character.type = typeForCharacter(army, near);
    if (rules.areAlwaysWithUnits())
        character.unit = near;
    const CharacterId id = army.addCharacter(character);
    if (commands)
        giveCommand(army, id, division);
    return id;
}

void makeGeneral(Army &army, CharacterId character)
{
    if (!findById(army.characters, character))
        return;
    for (Character &each : army.characters)
        each.general = each.id == character;
}

void giveCommand(Army &army, CharacterId character, DivisionId division)
{
    if (character && !findById(army.characters, character))
        return;
    for (Division &each : army.divisions) {
        if (each.id != division && each.commander != character)
            continue;
        // One who steps down stays where he was listed.
        editById(army.characters, each.commander, [&](Character &former) { former.division = each.id; });
        each.commander = each.id == division ? character : CharacterId();
    }
    if (findById(army.divisions, division))
        editById(army.characters, character, [&](Character &commander) { commander.division = division; });
}

UnitNumber freeUnit(const Army &army, DivisionId division)
{
    QSet<UnitNumber> taken;
    for (const Character &character : army.characters)
        taken.insert(character.unit);
    UnitNumber best;
    int bestMerit = -1;
    for (const Entry &entry : army.entries) {
        for (const UnitNumber number : entry.numbers) {
            const int merit = (entry.division == division ? 2 : 0) + (taken.contains(number) ? 0 : 1);
            if (merit > bestMerit) {
                best = number;
                bestMerit = merit;
            }
        }
    }
    return best;
}

void joinUnit(Army &army, CharacterId character, UnitNumber unit)
{
    editById(army.characters, character, [&](Character &joiner) {
        joiner.unit = unit;
        if (const Entry *entry = army.entryOf(unit); entry && !army.commandOf(character))
            joiner.division = entry->division;
    });
}

void setIntegral(Army &army, CharacterId character, bool integral)
{
    editById(army.characters, character, [&](Character &changed) {
        changed.integral = integral;
        if (integral && !changed.unit)
            changed.unit = freeUnit(army, changed.division);
    });
}

void removeCharacter(Army &army, CharacterId character)
{
    giveCommand(army, character, {});
    army.characters.removeIf([&](const Character &each) { return each.id == character; });
}

void setCopies(Character &character, const SpellId &spell, int copies)
{
    const qsizetype place = character.spells.indexOf(spell);
    character.spells.removeAll(spell);
    if (copies > 0)
        character.spells.insert(place < 0 ? character.spells.size() : place, copies, spell);
}

bool summons(const Army &army, const Character &character)
{
    return std::ranges::any_of(character.spells, [&](const SpellId &id) {
        const Spell *spell = army.spell(id);
        return spell && spell->effect == Spell::Effect::Summon;
    });
}

} // namespace vaward
