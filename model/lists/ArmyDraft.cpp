#include "model/lists/ArmyDraft.h"

#include "model/army/ArmyText.h"
#include "model/lists/ListLimits.h"
#include "model/lists/OwnParts.h"
#include "model/lists/PlainNames.h"
#include "rules/base/Tr.h"
#include "rules/morale/BreakPoint.h"

namespace vaward::lists {
namespace {

QString unitKey(bool ownName, DivisionId division, const QString &name)
{
    return QString::number(division.value()) + (ownName ? u'=' : u':') + name;
}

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
    if (heading.person)
        addCharacter({.character = {.name = heading.name}, .commander = true});
}

Result<> ArmyDraft::addUnits(const Units &units)
{
    if (units.count > limits::unitsInArmy - m_units)
        return failure(Tr::tr("The army passes the limit of %1 units.").arg(limits::unitsInArmy));
    if (units.count == 0)
        return {};
    Entry entry = units.entry;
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
    m_units += units.count;
    m_divisionUnits[m_division] += units.count;
    return {};
}

QStringList ArmyDraft::addCharacter(CharacterDraft draft)
{
    Character &character = draft.character;
    Division *division = m_division ? &m_army.divisions[m_division.value() - 1] : nullptr;
    const bool commands = draft.commander && division && !division->commander;
    const CharacterId earlier = m_commanders.value(character.name);
    if (commands && earlier && !rolesOf(folded(character.name)).testFlag(WordRole::Commander)) {
        division->commander = earlier;
        return {};
    }
    character.id = CharacterId(int(m_characters.size()) + 1);
    character.division = m_division;
    if (commands) {
        division->commander = character.id;
        m_commanders.insert(character.name, character.id);
    }
    if (draft.commander && !division && !m_hasGeneral && m_army.rules->characters.general)
        character.general = true;
    m_hasGeneral = m_hasGeneral || character.general;
    if (draft.withLastUnits && !m_army.entries.isEmpty()) {
        const CharacterRules &rules = m_army.rules->characters;
        character.unit = rules.attachment == CharacterRules::Attachment::None
                             ? UnitNumber()
                             : m_army.entries.last().numbers.first();
        character.integral = rules.attachment == CharacterRules::Attachment::Either;
        character.type = rules.figures ? m_army.entries.last().type : TypeId();
    }

    QStringList guesses;
    for (const QString &detail : draft.unknownDetails) {
        appendNote(character.notes, detail);
        guesses.append(Tr::tr("“%1” is kept as a note.").arg(detail));
    }
    for (const QString &name : draft.unknownSpells) {
        const SpellId spell(idFromName(name));
        if (!m_army.spell(spell) && m_army.ownSpells.size() < limits::ownParts) {
            m_army.ownSpells.append({.id = spell, .name = {name}});
            guesses.append(Tr::tr("“%1” is kept as a spell of the army’s own.").arg(name));
        }
        character.spells.append(spell);
    }
    m_characters.append(draft);
    return guesses;
}

void ArmyDraft::addTally(const Tally &tally, int line)
{
    m_claims.append({tally, line, m_division, false, m_units});
}

void ArmyDraft::addFinding(Level level, const QString &code, const QString &message)
{
    m_findings.append({0, level, code, message});
}

void ArmyDraft::link(const CharacterDraft &draft, const QHash<QString, UnitNumber> &unitsByName)
{
    Character character = draft.character;
    if (!draft.unitName.isEmpty()) {
        // Own names come before those of types, and his own division before the rest.
        const QString name = draft.unitName.toCaseFolded();
        for (const bool own : {true, false}) {
            for (const DivisionId division : {character.division, DivisionId()})
                character.unit =
                    character.unit ? character.unit : unitsByName.value(unitKey(own, division, name));
        }
        if (!character.unit)
            addFinding(Level::Warning, "list-unit",
                       Tr::tr("%1 is with “%2”, but the list has no such unit.")
                           .arg(character.name, draft.unitName));
    }
    for (const int place : draft.commands) {
        if (place >= 1 && place <= m_army.divisions.size())
            m_army.divisions[place - 1].commander = character.id;
    }
    m_army.characters.append(character);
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

    QHash<QString, UnitNumber> unitsByName;
    for (const bool own : {false, true}) {
        for (auto entry = m_army.entries.crbegin();
             entry != m_army.entries.crend() && !m_characters.isEmpty(); ++entry) {
            const QString name = (own ? entry->name : plainName(m_army, entry->type)).toCaseFolded();
            for (const DivisionId division : {entry->division, DivisionId()})
                unitsByName.insert(unitKey(own, division, name), entry->numbers.first());
        }
    }
    for (const CharacterDraft &draft : std::as_const(m_characters))
        link(draft, unitsByName);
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
