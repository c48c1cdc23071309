#include "model/lists/Addition.h"

#include "model/army/ArmyText.h"
#include "model/army/CharacterEdits.h"
#include "model/army/UnitEdits.h"
#include "model/lists/CharacterPhrase.h"
#include "model/lists/Enlisting.h"
#include "model/lists/Escorts.h"
#include "model/lists/LineReader.h"
#include "model/lists/UnitIndex.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

class Adder
{
public:
    Adder(const Army &army, const AdditionPlace &place, const Meanings &meanings)
        : m_vocabulary(army, meanings), m_place(place), m_meanings(meanings), m_result{army}
    {}

    Result<Addition> read(const QString &text)
    {
        const Result<SourceLines> lines = linesOfText(text);
        if (!lines)
            return failure(lines.error());
        const ParsedLine line = lines->size() == 1 ? parseLine(lines->first(), m_vocabulary) : ParsedLine();
        const Result<> done = hasCharacter(line) ? addLine(line) : addUnitsIn(text);
        if (!done)
            return failure(done.error());
        m_result.remarks.removeAll(QString());
        return m_result;
    }

private:
    static bool hasCharacter(const ParsedLine &line)
    {
        return std::ranges::any_of(line.clauses, [](const Clause &clause) {
            const Units *units = std::get_if<Units>(&clause);
            return units ? !units->escort.isEmpty() : std::holds_alternative<CharacterDraft>(clause);
        });
    }

    Result<> addUnitsIn(const QString &text)
    {
        const Result<QList<UnitPhrase>> phrases = readUnitPhrases(text, m_result.army, m_meanings);
        if (!phrases) {
            // In a list "Sir John" would be a heading, but here he can only be a character.
            const Tokens words = m_vocabulary.read(text);
            if (isPersonsName(words) && !hasType(words)
                && !hasKind(words, {Token::Kind::Number, Token::Kind::Bracket}))
                return addClause(draftOf(text.trimmed(), {}, m_vocabulary, true));
            return failure(phrases.error());
        }
        for (const UnitPhrase &phrase : *phrases) {
            if (const Result<> done = addUnits(phrase); !done)
                return done;
        }
        return {};
    }

    Result<> addLine(const ParsedLine &line)
    {
        m_result.remarks = line.guesses;
        // Units come first, as a character may name some that follow him.
        QList<Clause> clauses = line.clauses;
        std::ranges::stable_partition(clauses, [](const Clause &clause) {
            const CharacterDraft *draft = std::get_if<CharacterDraft>(&clause);
            return !draft || draft->withLastUnits;
        });
        for (const Clause &clause : std::as_const(clauses)) {
            if (const Result<> done = addClause(clause); !done)
                return done;
        }
        return {};
    }

    Result<> addClause(const Clause &clause)
    {
        if (const CharacterDraft *draft = std::get_if<CharacterDraft>(&clause))
            return addCharacter(*draft);
        if (const Doubt *doubt = std::get_if<Doubt>(&clause))
            return failure(doubt->why);
        const Units *units = std::get_if<Units>(&clause);
        if (!units)
            return failure(Tr::tr("Only units and characters can be added here."));
        if (units->count == 0)
            return {};
        if (const Result<> done = addUnits({units->namedEntry(), units->count});
            !done || units->escort.isEmpty())
            return done;
        return addClause(escortCalled(units->escort, m_vocabulary));
    }

    Result<> addUnits(const UnitPhrase &phrase)
    {
        const Result<EntryId> entry = addPhrase(m_result.army, phrase, m_place);
        if (!entry)
            return failure(entry.error());
        m_last = *findById(std::as_const(m_result.army.entries), *entry);
        m_last.numbers = m_last.numbers.last(phrase.count);
        const QString details = entryDetails(m_result.army, m_last);
        m_result.added.append(*entry);
        m_result.descriptions.append(entryTitle(m_result.army, m_last)
                                     + (details.isEmpty() ? QString() : " (" + details + ')'));
        m_result.remarks.append(phrase.remark);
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
    const Meanings &m_meanings;
    Addition m_result;
    /// The units that were added last.
    Entry m_last;
};

} // namespace
} // namespace vaward::lists

namespace vaward {
namespace {

bool isAlike(const Entry &entry, Entry other)
{
    other.id = entry.id;
    other.numbers = entry.numbers;
    return entry == other;
}

} // namespace

Result<EntryId> addPhrase(Army &army, UnitPhrase phrase, const AdditionPlace &place)
{
    if (const Result<> room = checkRoom(army, phrase.count); !room)
        return failure(room.error());
    phrase.entry.division = place.division;
    const Entry *alike = findById(std::as_const(army.entries), place.alike);
    if (!alike || !isAlike(*alike, phrase.entry))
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
