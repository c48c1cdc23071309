#include "model/lists/assembly/Assembly.h"

#include "model/army/ArmyText.h"
#include "model/lists/ListLimits.h"
#include "model/lists/assembly/ArmyDraft.h"
#include "model/lists/assembly/Enlisting.h"
#include "model/lists/assembly/WordUses.h"
#include "model/lists/phrases/Characters.h"
#include "model/lists/words/WordFiles.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

class Assembler
{
public:
    Assembler(const Vocabulary &vocabulary, Reading &reading)
        : m_vocabulary(vocabulary), m_base(vocabulary.army()), m_reading(reading),
          m_drafts{ArmyDraft(vocabulary)}
    {}

    Result<> add(const ParsedLine &line, bool marksWords)
    {
        m_line = {.number = line.source->number, .text = line.source->text, .key = line.source->key};
        m_inRow = line.source->body.isEmpty();
        m_made.clear();
        m_faults.clear();
        m_doubts = line.doubts;
        m_outerDivision = draft().division();
        for (const Clause &clause : line.clauses) {
            if (const Result<> done = takeClause(clause); !done)
                return failure(
                    Tr::tr("Line %1: %2").arg(QString::number(m_line.number), done.error().message));
        }
        if (line.endsItsDivisions)
            draft().returnTo(m_outerDivision);
        if (line.correction != LineCorrection())
            m_doubts.clear();
        m_doubts.removeDuplicates();
        m_faults.removeDuplicates();
        if (!m_doubts.isEmpty())
            draft().addFinding(
                Level::Note, "list-guess",
                Tr::tr("Line %1: %2").arg(QString::number(m_line.number), m_doubts.join(u' ')));
        using enum ListLine::Status;
        m_line.status = !m_faults.isEmpty() ? Unread : m_made.isEmpty() ? Skipped : Read;
        m_line.role = line.correction.role.value_or(m_line.role);
        m_line.made = m_made.join("; ");
        m_line.why = (m_faults + m_doubts).join(u' ');
        if (marksWords)
            m_line.uses = usesOfWords(line, m_vocabulary);
        m_reading.lines.append(m_line);
        return {};
    }

    void finish(const QString &untitled)
    {
        for (ArmyDraft &each : m_drafts) {
            if (each.unitCount() == 0 && !each.isStated()
                && !(each.hasCharacters() && !each.army().name.isEmpty() && m_anyUnits))
                continue;
            const qsizetype place = m_reading.documents.size() + 1;
            each.finish(m_reading, place == 1 ? untitled : untitled + u' ' + QString::number(place));
        }
    }

private:
    ArmyDraft &draft() { return m_drafts[m_current]; }

    Result<> takeClause(const Clause &clause)
    {
        return std::visit([this](const auto &each) { return take(each); }, clause);
    }

    Result<> openArmy(const Heading &heading)
    {
        QString key = heading.name.isEmpty() ? QString::number(int(heading.owner)) : keyOf(heading.name);
        // All ordinals have one stem, but the 1st Army is not the 2nd.
        if (key.contains(u"nth"))
            key = folded(heading.name);
        if (const auto earlier = m_armies.constFind(key); earlier != m_armies.cend() && !heading.stated
                                                          && !heading.total
                                                          && heading.owner != Heading::Owner::Enemy) {
            if (std::exchange(m_current, *earlier) == *earlier)
                return {};
            draft().returnTo({});
            if (!m_inRow)
                m_doubts.append(Tr::tr("“%1” comes twice, and is taken as one army.").arg(heading.name));
            return {};
        }
        if (draft().unitCount() > 0 || draft().isStated()
            || (!draft().isEmpty() && !draft().army().name.isEmpty())) {
            if (m_reading.documents.size() + m_drafts.size() >= limits::armiesInList)
                return failure(Tr::tr("The list passes the limit of %1 armies.").arg(limits::armiesInList));
            m_current = m_drafts.size();
            m_drafts.append(ArmyDraft(m_vocabulary));
        }
        m_armies.insert(key, m_current);
        draft().name(heading);
        if (heading.total)
            draft().addTally({*heading.total}, m_line.number);
        return {};
    }

    /// A line's role is that of its first clause.
    void noteRole(LineRole role) { m_line.role = m_line.role == LineRole::Nothing ? role : m_line.role; }

    Result<> take(const Heading &heading)
    {
        if (heading.role != LineRole::Army && heading.role != LineRole::Division)
            return {};
        if (!heading.name.isEmpty() || !m_line.units.isEmpty())
            noteRole(*heading.role);
        // "Romans (Decius Mus)" may name their general.
        if (!heading.stated
            && has(trimmed(m_vocabulary.read(heading.notes), is::Side), is::Name | is::Type | is::Role))
            m_doubts.append(Tr::tr("“%1” is kept as a note.").arg(heading.notes));
        if (heading.role == LineRole::Army) {
            m_made.append(heading.name.isEmpty() ? Tr::tr("An army") : Tr::tr("Army: %1").arg(heading.name));
            m_outerDivision = {};
            m_line.opensArmy = true;
            return openArmy(heading);
        }
        if (!heading.stated && !m_inRow && draft().hasDivision(heading.name))
            m_doubts.append(Tr::tr("“%1” comes twice, and is taken as one division.").arg(heading.name));
        m_made.append(Tr::tr("Division: %1").arg(heading.name));
        draft().enterDivision(heading, m_line.number);
        const Clauses commander =
            heading.person ? readCharacters(m_vocabulary.read(heading.name), m_vocabulary, true) : Clauses();
        return commander.isEmpty() ? Result<>() : takeClause(commander.first());
    }

    Result<> take(const Units &units)
    {
        noteRole(LineRole::Units);
        m_line.units.append({units.words, units.count, units.entry.type});
        m_leftOut = !units.withheld.isEmpty() || units.fault;
        if (units.subtotal > 0)
            m_made.append(Tr::tr("%n unit(s) in all, as a check", nullptr, units.subtotal));
        if (m_leftOut)
            return take(units.withheld.isEmpty() ? *units.fault : Fault{units.withheld});
        if (units.count == 0 && units.subtotal > 0)
            return {};
        for (const QString &doubt : units.doubts) {
            if (!m_said.contains(doubt))
                m_doubts.append(*m_said.insert(doubt));
        }
        m_anyUnits = true;
        const Entry entry = units.namedEntry();
        const QString details = entryDetails(draft().army(), entry);
        const QString name = entry.name.isEmpty() ? typeName(draft().army(), entry.type) : entry.name;
        m_made.append(QString::number(units.count) + " × " + name
                      + (details.isEmpty() ? "" : " (" + details + ')'));
        return draft().addUnits(units);
    }

    Result<> take(CharacterDraft character)
    {
        noteRole(LineRole::Character);
        character.withLastUnits = character.withLastUnits && !m_leftOut;
        const ArmyDraft::Added added = draft().addCharacter(character);
        m_doubts += added.doubts;
        m_made.append(m_base.rules->characters.noun.shown() + ": "
                      + characterAsRead(draft().army(), added.character, character.unitName));
        return {};
    }

    Result<> take(const Tally &tally)
    {
        draft().addTally(tally, m_line.number);
        m_made.append(tally.breakPoint ? Tr::tr("Break point %1, as a check").arg(tally.number)
                                       : Tr::tr("%n unit(s) in all, as a check", nullptr, tally.number));
        return {};
    }

    Result<> take(const Fault &fault)
    {
        m_faults.append(fault.why);
        const auto isAsked = [&](const WordQuestion &asked) {
            return asked.word.compare(fault.question->word, Qt::CaseInsensitive) == 0;
        };
        if (fault.question && m_reading.questions.size() < limits::questions
            && std::ranges::none_of(m_reading.questions, isAsked))
            m_reading.questions.append(*fault.question);
        return {};
    }

    Result<> take(const Statement &statement)
    {
        if (statement.kind == Statement::Kind::Notes) {
            draft().addNote(statement.name);
            m_made.append(Tr::tr("A note"));
        } else if (statement.kind == Statement::Kind::Rules) {
            m_made.append(Tr::tr("Rules: %1").arg(m_base.rules->name.shown()));
        } else {
            m_made.append(Tr::tr("The army’s own: %1").arg(statement.name));
        }
        return {};
    }

    const Vocabulary &m_vocabulary;
    const Army &m_base;
    Reading &m_reading;
    QList<ArmyDraft> m_drafts;
    qsizetype m_current = 0;
    QHash<QString, qsizetype> m_armies;

    /// Doubts on words that have come up already.
    QSet<QString> m_said;
    bool m_anyUnits = false;
    /// The last units were not added.
    bool m_leftOut = false;

    ListLine m_line;
    bool m_inRow = false;
    /// The one that was open before the line.
    DivisionId m_outerDivision;
    QStringList m_made;
    QStringList m_faults;
    QStringList m_doubts;
};

} // namespace

Result<> assemble(const ParsedLines &lines, const Vocabulary &vocabulary, const ReadOptions &options,
                  Reading &reading)
{
    Assembler assembler(vocabulary, reading);
    for (const ParsedLine &line : lines) {
        if (const Result<> added = assembler.add(line, options.marksWords); !added)
            return added;
    }
    assembler.finish(options.untitled.isEmpty() ? Tr::tr("New army") : options.untitled);
    return {};
}

} // namespace vaward::lists
