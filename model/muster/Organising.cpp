#include "model/muster/Organising.h"

#include "model/army/ArmyParts.h"
#include "model/army/ArmyPoints.h"
#include "model/army/ArmyTroops.h"
#include "model/army/CharacterEdits.h"
#include "model/army/UnitEdits.h"
#include "model/muster/Names.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

int divisionsFor(const RuleSet &rules, int units)
{
    constexpr int usualSize = 8;
    const ArmyCheck *size = rules.check(ArmyCheck::Code::DivisionSize);
    const int lowest = size ? std::max(1, size->lowest) : usualSize;
    const int highest = size ? std::max(lowest, size->highest) : 2 * usualSize;
    const int fewest = (units + highest - 1) / highest;
    return std::max({1, fewest, std::min(units / lowest, units * 3 / (2 * lowest + highest))});
}

/// They are deployed from left to right.
QStringList divisionNames(int count)
{
    if (count == 1)
        return {Tr::tr("Main body")};
    if (count == 2)
        return {Tr::tr("Left wing"), Tr::tr("Right wing")};
    return count == 3 ? QStringList{Tr::tr("Left wing"), Tr::tr("Main body"), Tr::tr("Right wing")}
                      : QStringList();
}

/// Makes an army of loose units.
class Organiser
{
public:
    Organiser(Army kept, Leaders leaders, const std::optional<Army> &collection,
              const std::optional<Army> &rival, SeededDice dice)
        : m_army(std::move(kept)), m_rules(*m_army.rules), m_isVaried(leaders == Leaders::Varied),
          m_invents(!collection), m_owned(collection ? collection->characters : QList<Character>()),
          m_enemies(rival ? rival->characters : QList<Character>()), m_dice(std::move(dice))
    {}

    Army run(const QList<Entry> &units)
    {
        m_army.divisions.clear();
        formDivisions(units);
        appointCommanders();
        if (m_isVaried)
            addFollowers();
        placeCharacters();
        renumber(m_army);
        return m_army;
    }

private:
    bool oneIn(int chances) { return m_dice.below(chances) == 0; }

    void formDivisions(const QList<Entry> &units)
    {
        const int total = m_army.unitCount() + int(units.size());
        const int count = usesDivisions(m_army) ? divisionsFor(m_rules, total) : 0;
        const QStringList names = divisionNames(count);
        for (int place = 0; place < count; ++place) {
            if (names.isEmpty())
                addNamedDivision(m_army);
            else
                m_army.addDivision(names[place]);
        }
        const auto idAt = [this](qsizetype place) { return m_army.divisions.value(place).id; };
        QList<int> sizes(std::max(1, count));
        for (Entry &entry : m_army.entries) {
            const auto smallest = std::ranges::min_element(sizes);
            *smallest += entry.count();
            entry.division = idAt(smallest - sizes.begin());
        }
        QList<int> room(sizes.size());
        for (qsizetype unit = 0; unit < units.size(); ++unit) {
            const auto smallest = std::ranges::min_element(sizes);
            ++*smallest;
            ++room[smallest - sizes.begin()];
        }
        // The first units, which hold the line, go to the middle division.
        for (qsizetype step = 0, first = 0; step < room.size(); ++step) {
            const qsizetype place = (step + room.size() / 2) % room.size();
            for (const qsizetype end = first + room[place]; first < end;) {
                Entry model = units[first];
                int alike = 0;
                for (; first < end && units[first] == model; ++first)
                    ++alike;
                model.division = idAt(place);
                m_army.addUnits(model, alike);
            }
        }
    }

    QList<TagId> ranksOpen() const
    {
        QList<TagId> ranks;
        for (const Tag &rank : m_rules.tagsOf(Tag::Kind::Rank)) {
            if (rank.needs.isEmpty() || companionFor(rank))
                ranks.append(rank.id);
        }
        return ranks;
    }

    /// Null where there is none, or the rank needs none.
    const Character *companionFor(const Tag &rank) const
    {
        const auto found = std::ranges::find_if(m_army.characters, [&](const Character &each) {
            return rank.needs.contains(rankOf(m_army, each));
        });
        return found == m_army.characters.end() ? nullptr : &*found;
    }

    Character invented()
    {
        Character character{.name = personName(m_dice)};
        const auto isTaken = [&](const QList<Character> &others) {
            return std::ranges::count(others, character.name, &Character::name) > 0;
        };
        if (isTaken(m_army.characters) || isTaken(m_enemies))
            character.name = personName(m_dice);
        if (isTaken(m_army.characters) || isTaken(m_enemies) || isTaken(m_owned))
            character.name =
                Tr::tr("%1 of %2", "a person and a place").arg(character.name, placeName(m_dice));
        // Where there is no general, the first is of the usual rank, and leads the army.
        const bool isUsual = !m_isVaried || (!m_rules.characters.general && m_army.characters.isEmpty());
        const TagId &usualRank = m_rules.characters.defaultRank;
        if (const QList<TagId> ranks = ranksOpen(); !ranks.isEmpty())
            character.rank = isUsual && usualRank ? usualRank : anyOf(ranks, m_dice);
        if (const ArmyCheck *usual = m_rules.check(ArmyCheck::Code::CharacterStrength)) {
            const int spread = m_isVaried ? std::max(0, usual->highest - usual->lowest) : 0;
            character.strength = std::clamp(usual->lowest + m_dice.below(spread + 1), 1, limits::strength);
        }
        return character;
    }

    Character inventedFighter()
    {
        Character fighter = invented();
        if (const QList<Tag> abilities = m_rules.tagsOf(Tag::Kind::Ability);
            m_isVaried && !abilities.isEmpty())
            fighter.abilities = {anyOf(abilities, m_dice).id};
        fighter.integral =
            m_isVaried && m_rules.characters.attachment == CharacterRules::Attachment::Either && oneIn(4);
        return fighter;
    }

    Character inventedMagician()
    {
        Character magician = invented();
        QList<Spell> spells = m_rules.spells;
        for (int left = 2 + m_dice.below(3); left > 0 && !spells.isEmpty(); --left)
            magician.spells.append(spells.takeAt(m_dice.below(int(spells.size()))).id);
        if (summons(m_army, magician)) {
            const ArmyPoints points(m_army);
            magician.monster = std::ranges::max(m_army.chart(), {}, [&](const UnitType &type) {
                                   return points.priceOf(Entry{.type = type.id}).total();
                               }).id;
        }
        return magician;
    }

    /// One who was kept, or else one of the collection, or else a new one.
    CharacterId commander(bool general)
    {
        const auto suits = [&](const Character &each) {
            return general ? each.general : !each.general && each.spells.isEmpty();
        };
        for (const Character &each : std::as_const(m_army.characters)) {
            if (suits(each) && !m_appointed.contains(each.id))
                return each.id;
        }
        const auto owned = std::ranges::find_if(m_owned, suits);
        return m_army.addCharacter(owned == m_owned.end() ? inventedFighter()
                                                          : m_owned.takeAt(owned - m_owned.begin()));
    }

    void appointCommanders()
    {
        const qsizetype count = m_army.divisions.size();
        for (qsizetype step = 0; step < std::max<qsizetype>(count, m_rules.characters.general ? 1 : 0);
             ++step) {
            const bool general = step == 0 && m_rules.characters.general;
            const CharacterId id = commander(general);
            m_appointed.insert(id);
            if (general)
                makeGeneral(m_army, id);
            if (count > 0)
                m_army.divisions[(step + count / 2) % count].commander = id;
        }
    }

    void addFollowers()
    {
        constexpr int unitsForFollower = 6;
        constexpr int mostFollowers = 8;
        const int units = m_army.unitCount();
        const ArmyCheck *limit = m_rules.check(ArmyCheck::Code::TooManyPersonalities);
        const qsizetype most = limit ? units / std::max(1, limit->unitsEach) : limits::unitsInArmy;
        // Where each death shakes the whole army, more characters only weaken it.
        const bool hasFighters = m_rules.characters.attachment != CharacterRules::Attachment::None
                                 && !m_rules.routine(Routine::Kind::CharacterLost, {});
        const qsizetype wanted = std::max<qsizetype>(1, m_appointed.size())
                                 + m_dice.below(1 + std::min(mostFollowers, units / unitsForFollower));
        while (m_army.characters.size() < std::min(most, wanted)
               && (m_invents ? hasFighters : !m_owned.isEmpty())) {
            Character follower =
                m_invents ? inventedFighter() : m_owned.takeAt(m_dice.below(int(m_owned.size())));
            follower.general = false;
            m_army.addCharacter(follower);
        }
        const bool hasMagician = std::ranges::any_of(
            m_army.characters, [](const Character &each) { return !each.spells.isEmpty(); });
        if (m_invents && !hasMagician && !m_rules.spells.isEmpty() && m_army.characters.size() < most
            && units >= unitsForFollower / 2 && !oneIn(3))
            m_army.addCharacter(inventedMagician());
    }

    void placeCharacters()
    {
        for (Character &character : m_army.characters)
            character.unit = {};
        for (Character &character : m_army.characters) {
            const Division *command = m_army.commandOf(character.id);
            character.division = command                      ? command->id
                                 : m_army.divisions.isEmpty() ? DivisionId()
                                                              : anyOf(m_army.divisions, m_dice).id;
            if (isIntegral(m_army, character) || m_rules.characters.areAlwaysWithUnits())
                character.unit = freeUnit(m_army, character.division);
            character.type = typeOf(m_army, character);
        }
        for (Character &character : m_army.characters) {
            const Tag *rank = m_rules.tag(rankOf(m_army, character));
            if (const Character *companion = rank ? companionFor(*rank) : nullptr)
                joinUnit(m_army, character.id, companion->unit);
        }
    }

    Army m_army;
    const RuleSet &m_rules;
    bool m_isVaried;
    bool m_invents;
    /// The collection's characters who are not yet in the army.
    QList<Character> m_owned;
    QList<Character> m_enemies;
    QSet<CharacterId> m_appointed;
    SeededDice m_dice;
};

} // namespace

Army organised(Army kept, const QList<Entry> &units, Leaders leaders, const std::optional<Army> &collection,
               const std::optional<Army> &rival, SeededDice dice)
{
    return Organiser(std::move(kept), leaders, collection, rival, std::move(dice)).run(units);
}

} // namespace vaward
