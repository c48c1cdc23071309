#include "model/lists/Assembly.h"

#include "model/army/ArmyText.h"
#include "model/lists/ArmyDraft.h"
#include "model/lists/CharacterPhrase.h"
#include "model/lists/Enlisting.h"
#include "model/lists/Escorts.h"
#include "model/lists/ListLimits.h"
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

    Result<> add(const ParsedLine &line)
    {
        m_number = line.source->number;
        m_inRow = line.source->body.isEmpty();
        m_made.clear();
        m_doubts.clear();
        m_guesses = line.guesses;
        m_outerDivision = draft().division();
        for (const Clause &clause : line.clauses) {
            if (const Result<> done = takeClause(clause); !done)
                return failure(Tr::tr("Line %1: %2").arg(QString::number(m_number), done.error().message));
        }
        if (line.endsItsDivisions)
            draft().returnTo(m_outerDivision);
        using enum ListLine::Status;
        const ListLine::Status status = !m_doubts.isEmpty()    ? Unread
                                        : !m_guesses.isEmpty() ? Guessed
                                        : m_made.isEmpty()     ? Skipped
                                                               : Read;
        m_guesses.removeDuplicates();
        m_doubts.removeDuplicates();
        if (!m_guesses.isEmpty())
            draft().addFinding(Level::Note, "list-guess",
                               Tr::tr("Line %1: %2").arg(QString::number(m_number), m_guesses.join(u' ')));
        m_reading.lines.append(
            {m_number, line.source->text, status, m_made.join("; "), (m_doubts + m_guesses).join(u' ')});
        return {};
    }

    void finish(const QString &untitled)
    {
        for (ArmyDraft &each : m_drafts) {
            if (each.unitCount() == 0 && !each.isStated())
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
                m_guesses.append(Tr::tr("“%1” comes twice, and is taken as one army.").arg(heading.name));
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
            draft().addTally({*heading.total}, m_number);
        return {};
    }

    Result<> take(const Heading &heading)
    {
        if (heading.rank == Heading::Rank::Commander)
            return takeClause(draftOf(heading.name, {}, m_vocabulary, true));
        if (heading.rank != Heading::Rank::Army && heading.rank != Heading::Rank::Division)
            return {};
        // "Romans (Decius Mus)" may name their general.
        if (!heading.stated && !heading.notes.isEmpty() && heading.notes.front().isUpper())
            m_guesses.append(Tr::tr("“%1” is kept as a note.").arg(heading.notes));
        if (heading.rank == Heading::Rank::Army) {
            m_made.append(heading.name.isEmpty() ? Tr::tr("An army") : Tr::tr("Army: %1").arg(heading.name));
            m_outerDivision = {};
            return openArmy(heading);
        }
        if (!heading.stated && !m_inRow && draft().hasDivision(heading.name))
            m_guesses.append(Tr::tr("“%1” comes twice, and is taken as one division.").arg(heading.name));
        m_made.append(Tr::tr("Division: %1").arg(heading.name));
        draft().enterDivision(heading, m_number);
        return heading.person ? takeClause(draftOf(heading.name, {}, m_vocabulary, true)) : Result<>();
    }

    Result<> take(const Units &units)
    {
        if (const Result<> added = draft().addUnits(units); !added)
            return added;
        const Army &army = draft().army();
        const Entry entry = units.namedEntry();
        const QString details = entryDetails(army, entry);
        const QString name = entry.name.isEmpty() ? typeName(army, entry.type) : entry.name;
        m_made.append(QString::number(units.count) + " × " + name
                      + (details.isEmpty() ? "" : " (" + details + ')'));
        if (units.escort.isEmpty() || units.count == 0)
            return {};
        return takeClause(escortCalled(units.escort, m_vocabulary));
    }

    Result<> take(const CharacterDraft &character)
    {
        const ArmyDraft::Added added = draft().addCharacter(character);
        m_guesses += added.guesses;
        m_made.append(m_base.rules->characters.noun.shown() + ": "
                      + characterAsRead(draft().army(), added.character, character.unitName));
        return {};
    }

    Result<> take(const Tally &tally)
    {
        draft().addTally(tally, m_number);
        m_made.append(tally.breakPoint ? Tr::tr("Break point %1, as a check").arg(tally.number)
                                       : Tr::tr("%n unit(s) in all, as a check", nullptr, tally.number));
        return {};
    }

    Result<> take(const Doubt &doubt)
    {
        m_doubts.append(doubt.why);
        const auto isAsked = [&](const WordQuestion &asked) {
            return asked.word.compare(doubt.question->word, Qt::CaseInsensitive) == 0;
        };
        if (doubt.question && m_reading.questions.size() < limits::questions
            && std::ranges::none_of(m_reading.questions, isAsked))
            m_reading.questions.append(*doubt.question);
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

    int m_number = 0;
    bool m_inRow = false;
    /// The one that was open before the line.
    DivisionId m_outerDivision;
    QStringList m_made;
    QStringList m_doubts;
    QStringList m_guesses;
};

} // namespace

Result<> assemble(const ParsedLines &lines, const Vocabulary &vocabulary, const QString &untitled,
                  Reading &reading)
{
    Assembler assembler(vocabulary, reading);
    for (const ParsedLine &line : lines) {
        if (const Result<> added = assembler.add(line); !added)
            return added;
    }
    assembler.finish(untitled);
    return {};
}

} // namespace vaward::lists
