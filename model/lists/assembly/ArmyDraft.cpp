#include "model/lists/assembly/ArmyDraft.h"

#include "model/army/ArmyText.h"
#include "model/lists/ListLimits.h"
#include "model/lists/assembly/Enlisting.h"
#include "model/lists/assembly/UnitIndex.h"
#include "model/lists/outline/Outline.h"
#include "rules/base/Tr.h"
#include "rules/morale/BreakPoint.h"

namespace vaward::lists {
namespace {

void appendNote(QString &notes, const QString &text)
{
    if (!text.isEmpty())
        notes += (notes.isEmpty() ? "" : "\n") + text;
}

} // namespace

void ArmyDraft::name(const Heading &heading)
{
    m_army.name = heading.name;
    m_stated = heading.stated;
    appendNote(m_army.notes, heading.notes);
}

void ArmyDraft::addNote(const QString &text)
{
    appendNote(m_division ? m_army.divisions[m_division.value() - 1].notes : m_army.notes, text);
}

void ArmyDraft::enterDivision(const Heading &heading, int line)
{
    const QString key = heading.name.toCaseFolded();
    m_division = heading.stated ? DivisionId() : m_divisions.value(key);
    if (!m_division) {
        m_division = DivisionId(int(m_army.divisions.size()) + 1);
        m_army.divisions.append({.id = m_division, .name = heading.name, .notes = heading.notes});
        m_divisions.insert(key, m_division);
    }
    if (heading.total)
        m_claims.append({{*heading.total}, line, m_division, true});
}

Result<> ArmyDraft::addUnits(const Units &units)
{
    if (units.count > limits::unitsInArmy - m_units)
        return failure(Tr::tr("The army passes the limit of %1 units.").arg(limits::unitsInArmy));
    if (units.count == 0)
        return {};
    Entry entry = units.namedEntry();
    entry.id = EntryId(int(m_army.entries.size()) + 1);
    entry.division = m_division;
    const QSet<UnitNumber> given(entry.numbers.begin(), entry.numbers.end());
    if (given.size() != units.count || m_numbers.intersects(given)) {
        entry.numbers.clear();
        for (UnitNumber number = m_highest.next(); entry.count() < units.count; number = number.next())
            entry.numbers.append(number);
    }
    for (const UnitNumber number : entry.numbers) {
        m_numbers.insert(number);
        m_highest = std::max(m_highest, number);
    }
    m_army.entries.append(entry);
    if (!units.typeWords.isEmpty())
        m_typeWords.insert(entry.id, units.typeWords);
    m_units += units.count;
    m_divisionUnits[m_division] += units.count;
    return {};
}

bool ArmyDraft::isUnnamed(const Character &character) const
{
    return trimmed(splitIntoTokens(character.name), is::Filler).size() == 1
           && has(m_vocabulary->read(character.name), is::Role);
}

CharacterDraft *ArmyDraft::namedAgain(const CharacterDraft &draft)
{
    if (!draft.withLastUnits)
        return nullptr;
    const Character &character = draft.character;
    const bool unnamed = isUnnamed(character);
    const CharacterId earlier = !unnamed            ? m_named.value(character.name)
                                : character.general ? m_general
                                                    : CharacterId();
    CharacterDraft *first = earlier ? &m_characters[earlier.value() - 1] : nullptr;
    return first && !first->character.unit ? first : nullptr;
}

ArmyDraft::Added ArmyDraft::addCharacter(CharacterDraft draft)
{
    Character &character = draft.character;
    Division *division = m_division ? &m_army.divisions[m_division.value() - 1] : nullptr;
    const bool commands = draft.commander && division && !division->commander;
    const CharacterId earlier = m_commanders.value(character.name);
    if (commands && earlier && !isUnnamed(character)) {
        division->commander = earlier;
        return {m_characters[earlier.value() - 1].character};
    }
    if (CharacterDraft *first = namedAgain(draft); first && !m_army.entries.isEmpty()) {
        joinEntry(first->character, m_army.entries.last(), m_army.rules->characters);
        if (!first->character.rank)
            first->character.rank = character.rank;
        return {first->character};
    }
    character.id = CharacterId(int(m_characters.size()) + 1);
    character.division = m_division;
    m_named.insert(character.name, character.id);
    if (commands) {
        division->commander = character.id;
        m_commanders.insert(character.name, character.id);
    }
    if (draft.commander && !division && !m_general && m_army.rules->characters.general)
        character.general = true;
    if (character.general && !m_general)
        m_general = character.id;
    if (draft.withLastUnits && !m_army.entries.isEmpty())
        joinEntry(character, m_army.entries.last(), m_army.rules->characters);
    QStringList doubts = keepUnknownWords(draft, m_army);
    if (character.general && m_general != character.id && !m_stated)
        doubts.append(takenAsSameArmy());
    m_characters.append(draft);
    return {character, doubts};
}

void ArmyDraft::addTally(const Tally &tally, int line)
{
    m_claims.append({tally, line, m_division, false, m_units});
}

void ArmyDraft::addFinding(Level level, const QString &code, const QString &message)
{
    m_findings.append({0, level, code, message});
}

void ArmyDraft::findUnits()
{
    const auto isLooking = [](const CharacterDraft &draft) {
        return !draft.unitName.isEmpty() && !draft.character.unit;
    };
    if (std::ranges::none_of(m_characters, isLooking))
        return;
    UnitIndex units(m_army, m_typeWords, *m_vocabulary);
    // The second round finds those who are with a character further down.
    for (const bool last : {false, true}) {
        for (CharacterDraft &draft : m_characters) {
            if (isLooking(draft))
                draft.character.unit = units.find(draft.unitName, draft.character.division);
            if (!last)
                units.addCompanion(draft.character);
            else if (isLooking(draft))
                addFinding(Level::Warning, "list-unit", noSuchUnit(draft));
        }
    }
}

void ArmyDraft::enlist(const CharacterDraft &draft)
{
    for (const int place : draft.commands) {
        if (place >= 1 && place <= m_army.divisions.size())
            m_army.divisions[place - 1].commander = draft.character.id;
    }
    const UnitNumber last = m_army.characters.isEmpty() ? UnitNumber() : m_army.characters.last().unit;
    m_army.characters.append(draft.character);
    if (draft.withLastCharacter)
        m_army.characters.last().unit = last;
}

void ArmyDraft::check(const Claim &claim)
{
    const int stated = claim.tally.number;
    const QString line = QString::number(claim.line);
    if (claim.tally.breakPoint) {
        const std::optional<int> actual = breakPoint(m_army.rules->breakRule, {}, m_units);
        if (actual && *actual != stated)
            addFinding(Level::Warning, "list-break-point",
                       Tr::tr("Line %1 gives the break point as %2, but the rules make it %3.")
                           .arg(line)
                           .arg(stated)
                           .arg(*actual));
        return;
    }
    const int inDivision = m_divisionUnits.value(claim.division);
    const bool ofArmy =
        !claim.ofDivisionOnly && (stated == m_units || (stated == claim.unitsSoFar && claim.division));
    if (ofArmy || (claim.division && stated == inDivision))
        return;
    addFinding(Level::Warning, "list-total",
               Tr::tr("Line %1 says that there are %2 units, but the list adds up to %3.")
                   .arg(line)
                   .arg(stated)
                   .arg(claim.ofDivisionOnly ? inDivision : m_units));
}

void ArmyDraft::finish(Reading &reading, const QString &untitled)
{
    findUnits();
    for (const CharacterDraft &draft : std::as_const(m_characters))
        enlist(draft);
    for (const Claim &claim : std::as_const(m_claims))
        check(claim);
    m_army.id = newDocumentId();
    if (m_army.name.isEmpty() && !m_stated)
        m_army.name = untitled;
    for (ListFinding finding : std::as_const(m_findings)) {
        finding.document = int(reading.documents.size());
        reading.findings.append(finding);
    }
    reading.documents.append(m_army);
}

} // namespace vaward::lists
