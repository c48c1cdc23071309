#include "model/lists/addition/Addition.h"

#include "model/army/ArmyText.h"
#include "model/army/CharacterEdits.h"
#include "model/army/UnitEdits.h"
#include "model/lists/ListLimits.h"
#include "model/lists/assembly/Enlisting.h"
#include "model/lists/assembly/UnitIndex.h"
#include "model/lists/phrases/LineReader.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

/// What is typed needs only the start of a word.
constexpr int shortestTypedStart = 2;

/// Units and characters only. Here nothing is a heading, so "Sir John" is a character and "Guard: 2 knights"
/// a name.
Result<Clauses> clausesTyped(const QString &text, const Vocabulary &vocabulary)
{
    const SourceLines lines =
        linesOfText(text.left(limits::charactersInLine).simplified()).value_or(SourceLines());
    ParsedLine line = lines.isEmpty() ? ParsedLine() : parseLine(lines.first(), vocabulary);
    if (line.bare) {
        const CharacterDraft *draft = firstOf<CharacterDraft>(line.asCharacter);
        const Units *units = firstOf<Units>(line.asUnits);
        const bool somebody = !draft || !draft->guessed || firstOf<Heading>(line.clauses)->person;
        if (somebody || !firstOf<CharacterDraft>(line.clauses) || (units && !units->fault))
            line.clauses = somebody ? line.asCharacter : line.asUnits;
    } else if (line.clauses.size() == 2 && firstOf<Heading>(line.clauses)
               && firstOf<Units>(line.clauses.sliced(1))) {
        const Clause label = line.clauses.takeFirst();
        if (const auto &heading = std::get<Heading>(label); !heading.prose && !heading.generic)
            std::get<Units>(line.clauses.first()).entry.name = heading.name;
    }
    for (const Clause &clause : std::as_const(line.clauses)) {
        const Units *units = std::get_if<Units>(&clause);
        if (const Fault *fault = units && units->fault ? &*units->fault : std::get_if<Fault>(&clause))
            return failure(fault->why);
        if (!units && !std::holds_alternative<CharacterDraft>(clause))
            return failure(Tr::tr("Only units and characters can be added here."));
        if (units && !units->withheld.isEmpty())
            return failure(units->withheld);
        if (units && (units->count > limits::unitsInArmy || (units->count < 1 && line.clauses.size() == 1)))
            return failure(Tr::tr("A count is from 1 to %1.").arg(limits::unitsInArmy));
    }
    line.clauses.removeIf([](const Clause &clause) {
        return std::holds_alternative<Units>(clause) && std::get<Units>(clause).count == 0;
    });
    if (line.clauses.isEmpty())
        return failure(Tr::tr("It does not say what the units are."));
    return line.clauses;
}

class Adder
{
public:
    Adder(const Army &army, const AdditionPlace &place, const Meanings &meanings)
        : m_vocabulary(army, meanings, shortestTypedStart), m_place(place), m_result{army}
    {}

    Result<Addition> read(const QString &text)
    {
        Result<Clauses> clauses = clausesTyped(text, m_vocabulary);
        if (!clauses)
            return failure(clauses.error());
        // Units come first, as a character may name some that follow him.
        std::ranges::stable_partition(*clauses, [](const Clause &clause) {
            const CharacterDraft *draft = std::get_if<CharacterDraft>(&clause);
            return !draft || draft->withLastUnits;
        });
        for (const Clause &clause : std::as_const(*clauses)) {
            const Units *units = std::get_if<Units>(&clause);
            if (const Result<> done =
                    units ? addUnits(*units) : addCharacter(std::get<CharacterDraft>(clause));
                !done)
                return failure(done.error());
        }
        return m_result;
    }

private:
    Result<> addUnits(const Units &units)
    {
        const Result<EntryId> entry = addPhrase(m_result.army, {units.namedEntry(), units.count}, m_place);
        if (!entry)
            return failure(entry.error());
        m_last = *findById(std::as_const(m_result.army.entries), *entry);
        m_last.numbers = m_last.numbers.last(units.count);
        const QString details = entryDetails(m_result.army, m_last);
        m_result.added.append(*entry);
        m_result.descriptions.append(entryTitle(m_result.army, m_last)
                                     + (details.isEmpty() ? QString() : " (" + details + ')'));
        m_result.remarks += units.doubts;
        return {};
    }

    /// Where the rules put every character with a unit and he names none, he joins a free one.
    Result<> findUnit(CharacterDraft &draft) const
    {
        const Army &army = m_result.army;
        const CharacterRules &rules = army.rules->characters;
        Character &character = draft.character;
        if (draft.withLastUnits && m_last.id) {
            joinEntry(character, m_last, rules);
        } else if (draft.withLastCharacter && !army.characters.isEmpty()) {
            character.unit = army.characters.last().unit;
        } else if (!draft.unitName.isEmpty()) {
            UnitIndex units(army, {}, m_vocabulary);
            for (const Character &other : army.characters)
                units.addCompanion(other);
            character.unit = units.find(draft.unitName, m_place.division);
            if (!character.unit)
                return failure(noSuchUnit(draft));
        } else if (character.unit && !army.entryOf(character.unit)) {
            draft.unitName = QString::number(character.unit.value());
            return failure(noSuchUnit(draft));
        } else if (!character.unit && (character.integral || rules.areAlwaysWithUnits())) {
            character.unit = freeUnit(army, m_place.division);
        }
        return {};
    }

    Result<> addCharacter(CharacterDraft draft)
    {
        if (const Result<> found = findUnit(draft); !found)
            return found;
        Army &army = m_result.army;
        m_result.remarks += keepUnknownWords(draft, army);
        draft.character.division = m_place.division;
        const Division *division = findById(std::as_const(army.divisions), m_place.division);
        const bool commands = draft.commander && division && !division->commander;
        const bool general = draft.character.general || (draft.commander && !division && !army.general());
        const CharacterId id = army.addCharacter(draft.character);
        if (general && army.rules->characters.general)
            makeGeneral(army, id);
        if (commands)
            giveCommand(army, id, m_place.division);
        joinUnit(army, id, draft.character.unit);
        m_result.added.append(id);
        m_result.descriptions.append(characterAsRead(army, army.characters.last()));
        return {};
    }

    const Vocabulary m_vocabulary;
    const AdditionPlace m_place;
    Addition m_result;
    /// The units that were added last.
    Entry m_last;
};

} // namespace
} // namespace vaward::lists

namespace vaward {

Result<QList<UnitPhrase>> readUnitPhrases(const QString &text, const Army &army)
{
    Result<lists::Clauses> clauses =
        lists::clausesTyped(text, lists::Vocabulary(army, {}, lists::shortestTypedStart));
    if (!clauses)
        return failure(clauses.error());
    QList<UnitPhrase> phrases;
    for (const lists::Units *units : lists::allOf<lists::Units>(*clauses))
        phrases.append({units->namedEntry(), units->count, units->doubts.join(u' ')});
    if (phrases.size() < clauses->size())
        return failure(Tr::tr("It does not say what the units are."));
    return phrases;
}

Result<EntryId> addPhrase(Army &army, UnitPhrase phrase, const AdditionPlace &place)
{
    if (const Result<> room = checkRoom(army, phrase.count); !room)
        return failure(room.error());
    phrase.entry.division = place.division;
    const Entry *alike = findById(std::as_const(army.entries), place.alike);
    Entry added = phrase.entry;
    added.id = place.alike;
    added.numbers = alike ? alike->numbers : added.numbers;
    if (!alike || *alike != added)
        return army.addUnits(phrase.entry, phrase.count);
    setCount(army, place.alike, alike->count() + phrase.count);
    return place.alike;
}

Result<Addition> readAddition(const QString &text, const Army &army, const AdditionPlace &place,
                              const Meanings &meanings)
{
    return lists::Adder(army, place, meanings).read(text);
}

} // namespace vaward
