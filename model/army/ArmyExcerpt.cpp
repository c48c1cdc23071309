#include "model/army/ArmyExcerpt.h"

#include "model/army/ArmyText.h"
#include "model/army/OwnContent.h"
#include "model/army/UnitEdits.h"
#include "rules/set/Chart.h"

#include <set>

namespace vaward {
namespace {

void dropUnusedContent(Army &army)
{
    QSet<TypeId> types;
    QSet<TagId> abilities;
    QSet<SpellId> spells;
    for (const Entry &entry : army.entries)
        types.insert(entry.type);
    for (const Character &character : army.characters) {
        types.unite({character.type, character.monster});
        abilities.unite({character.abilities.begin(), character.abilities.end()});
        spells.unite({character.spells.begin(), character.spells.end()});
    }
    army.ownAbilities.removeIf([&](const OwnAbility &own) { return !abilities.contains(own.id); });
    army.ownSpells.removeIf([&](const Spell &own) { return !spells.contains(own.id); });
    for (const Spell &spell : army.ownSpells)
        types.insert(spell.type);
    army.ownTypes.removeIf([&](const UnitType &own) { return !types.contains(own.id); });
}

/// The item of `items` that differs from `wanted` in nothing but its id, or null.
template <class Item>
const Item *twinOf(const QList<Item> &items, Item wanted)
{
    for (const Item &item : items) {
        wanted.id = item.id;
        if (item == wanted)
            return &item;
    }
    return nullptr;
}

/// Copies an excerpt into an army, with fresh ids and whatever own types, abilities and spells it needs.
class Insertion
{
public:
    Insertion(Army &army, const Army &excerpt, DivisionId division)
        : m_army(army), m_excerpt(excerpt), m_home(division), m_taken(unitNumbers(army))
    {}

    Parts run()
    {
        for (const Division &division : m_excerpt.divisions)
            addDivision(division);
        addEntries();
        for (const Character &character : m_excerpt.characters)
            addCharacter(character);
        return m_added;
    }

private:
    void addDivision(const Division &division)
    {
        const DivisionId id = m_army.addDivision(division.name);
        m_army.divisions.last().notes = division.notes;
        m_army.divisions.last().arms = division.arms;
        m_divisions.insert(division.id, id);
        m_added.append(id);
    }

    void addEntries()
    {
        const bool keepsNumbers = m_excerpt.id == m_army.id && !m_taken.intersects(unitNumbers(m_excerpt));
        UnitNumber last = m_army.highestNumber();
        EntryId id = unusedId(m_army.entries);
        for (Entry entry : m_excerpt.entries) {
            for (UnitNumber &number : entry.numbers) {
                last = keepsNumbers ? number : last.next();
                m_numbers.insert(std::exchange(number, last), last);
            }
            const QString formerType = typeName(m_excerpt, entry.type);
            entry.id = std::exchange(id, id.next());
            entry.division = m_divisions.value(entry.division, m_home);
            entry.type = carried(entry.type);
            if (entry.name.isEmpty() && !m_army.type(entry.type))
                entry.name = formerType;
            m_army.entries.append(entry);
            m_added.append(entry.id);
        }
    }

    void addCharacter(Character character)
    {
        const CharacterId former = character.id;
        const bool keepsUnit = m_excerpt.id == m_army.id && m_taken.contains(character.unit);
        character.unit = m_numbers.value(character.unit, keepsUnit ? character.unit : UnitNumber());
        character.division = m_divisions.value(character.division, m_home);
        character.general = character.general && !m_army.general();
        character.type = carried(character.type);
        character.monster = carried(character.monster);
        for (TagId &ability : character.abilities)
            ability = carried(ability);
        for (SpellId &spell : character.spells)
            spell = carried(spell);
        const CharacterId id = m_army.addCharacter(character);
        for (const Division &division : m_excerpt.divisions) {
            if (division.commander == former)
                findById(m_army.divisions, m_divisions.value(division.id))->commander = id;
        }
        m_added.append(id);
    }

    /// A type that the army lacks or has otherwise comes along, unless its figures mean nothing under these
    /// rules.
    TypeId carried(const TypeId &id)
    {
        const UnitType *theirs = m_excerpt.type(id);
        const UnitType *ours = m_army.type(id);
        const bool isOwn = findById(m_excerpt.ownTypes, id);
        if (!theirs || (ours && (!isOwn || *ours == *theirs)))
            return id;
        if (figuresInUse(*m_excerpt.rules) != figuresInUse(*m_army.rules))
            return !ours && m_army.type(theirs->like) ? theirs->like : id;
        UnitType type = *theirs;
        if (m_army.rules->type(id))
            type.like = id;
        const UnitType *twin = twinOf(m_army.ownTypes, type);
        return twin ? twin->id : addOwnType(m_army, type);
    }

    TagId carried(const TagId &id)
    {
        const OwnAbility *own = findById(m_excerpt.ownAbilities, id);
        if (!own)
            return id;
        const OwnAbility *twin = twinOf(m_army.ownAbilities, *own);
        return twin ? twin->id : addOwnAbility(m_army, *own);
    }

    SpellId carried(const SpellId &id)
    {
        const Spell *own = findById(m_excerpt.ownSpells, id);
        if (!own)
            return id;
        Spell spell = *own;
        spell.type = carried(spell.type);
        const Spell *twin = twinOf(m_army.ownSpells, spell);
        return twin ? twin->id : addOwnSpell(m_army, spell);
    }

    Army &m_army;
    const Army &m_excerpt;
    const DivisionId m_home;
    const QSet<UnitNumber> m_taken;
    QHash<DivisionId, DivisionId> m_divisions;
    QHash<UnitNumber, UnitNumber> m_numbers;
    Parts m_added;
};

} // namespace

Army excerptOf(const Army &army, const Parts &parts)
{
    const Parts all = withContents(army, parts);
    const std::set<Part> kept(all.begin(), all.end());
    const auto isLeft = [&](const auto &item) { return !kept.contains(item.id); };

    Army excerpt = army;
    excerpt.notes.clear();
    excerpt.entries.removeIf(isLeft);
    excerpt.characters.removeIf(isLeft);
    for (const Division &division : army.divisions) {
        if (isLeft(division))
            dissolve(excerpt, division.id);
    }
    for (Division &division : excerpt.divisions) {
        if (!kept.contains(division.commander))
            division.commander = {};
    }
    dropUnusedContent(excerpt);
    return excerpt;
}

Result<Parts> insertExcerpt(Army &army, const Army &excerpt, DivisionId division)
{
    return checkRoom(army, excerpt.unitCount()).map([&] { return Insertion(army, excerpt, division).run(); });
}

} // namespace vaward
