#include "model/lists/assembly/ListReader.h"

#include "model/lists/ListLimits.h"
#include "model/lists/assembly/Assembly.h"
#include "model/lists/assembly/RuleChoice.h"
#include "model/lists/outline/Numbers.h"
#include "model/lists/outline/Outline.h"
#include "model/lists/phrases/LineReader.h"
#include "model/lists/phrases/StatedClauses.h"
#include "model/lists/plain/OwnParts.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

/// Words and marks, or a tenth of the characters if that is more: what the time to read a text goes by.
qsizetype wordsToRead(QStringView text)
{
    constexpr int charactersInWord = 10;
    qsizetype words = 0;
    bool inWord = false;
    bool inNumber = false;
    for (const QChar letter : text) {
        const bool goesOn = (inWord && letter.isLetter()) || (inNumber && letter.isDigit());
        words += !goesOn && letter != u' ';
        inWord = letter.isLetter();
        inNumber = letter.isDigit();
    }
    return std::max(words, text.size() / charactersInWord);
}

/// A line or cell of notes is only copied, so it does not count.
qsizetype wordsToRead(const SourceLine &line)
{
    qsizetype words = wordsToRead(line.body);
    for (const Statement &statement : line.statements) {
        if (statement.kind == Statement::Kind::Notes)
            return 0;
        if (line.body.isEmpty())
            words += wordsToRead(statement.type) + wordsToRead(statement.details.join(u' '));
    }
    return words;
}

/// Reads a list a section at a time. A section runs from one "Army:" to the next, and has its own words.
class SectionReader
{
public:
    SectionReader(const SourceLines &all, const ReadOptions &options)
        : m_all(all), m_options(options), m_rules(options.rules)
    {}

    Result<Reading> read()
    {
        for (qsizetype first = 0; first < m_all.size();) {
            qsizetype end = first + 1;
            while (end < m_all.size() && !opensSection(m_all[end]))
                ++end;
            if (const Result<> done = readSection(m_all.sliced(first, end - first),
                                                  end < m_all.size() && !opensSection(m_all[first]));
                !done)
                return failure(done.error());
            first = end;
        }
        return m_reading;
    }

private:
    bool opensSection(const SourceLine &line) const
    {
        const LineCorrection correction = m_options.corrections.value(line.key);
        return opensArmy(line) && correction.parts != false
               && correction.role.value_or(LineRole::Army) == LineRole::Army;
    }

    void takeRules(SourceLine &line, const Statement &statement)
    {
        if (m_options.rules)
            return;
        m_rules = rulesNamedBy(statement, m_options.ownRules);
        if (m_rules)
            return;
        const std::optional<QString> house = detailValue(statement.details, u"house rules");
        line.fault =
            house ? Tr::tr("The army was made under the house rules “%1”, which are not here.").arg(*house)
                  : Tr::tr("There is no rule set “%1”.").arg(statement.name);
        m_reading.unknownRules = line.fault;
        line.statements.removeIf([](const Statement &each) { return each.kind == Statement::Kind::Rules; });
    }

    /// A preface leaves the choice of rules to the armies that follow it.
    SharedRules rulesInForce(bool preface)
    {
        if (m_rules)
            return *m_rules;
        if (!m_suggested)
            m_suggested = bestRulesFor(m_all, m_options);
        if (!preface)
            m_reading.suggestedRules = m_suggested;
        return *m_suggested;
    }

    /// The rules and own parts of the section's armies.
    Army baseOf(SourceLines &lines, bool preface)
    {
        Army base;
        for (SourceLine &line : lines) {
            for (const Statement &statement : QList<Statement>(line.statements)) {
                if (statement.kind == Statement::Kind::Rules) {
                    takeRules(line, statement);
                } else if (isOwnPart(statement)) {
                    if (const Result<> added = addOwnPart(base, statement); !added)
                        line.fault = added.error().message;
                }
            }
        }
        const auto speaks = [](const SourceLine &line) {
            return !line.body.isEmpty() || !line.statements.isEmpty();
        };
        if (!preface || std::ranges::any_of(lines, speaks))
            base.rules = rulesInForce(preface);
        return base;
    }

    Result<> count(const ParsedLine &line)
    {
        for (const Clause &clause :
             line.bare &&firstOf<Units>(line.asUnits) && !firstOf<Units>(line.asUnits)->fault
                 ? line.asUnits
                 : line.clauses) {
            const Units *units = std::get_if<Units>(&clause);
            m_sinceHeading =
                std::holds_alternative<Heading>(clause)
                    ? 0
                    : m_sinceHeading + (units && units->form != CountForm::None ? units->count : 0);
            if (m_sinceHeading > limits::unitsInArmy)
                return failure(Tr::tr("The army passes the limit of %1 units.").arg(limits::unitsInArmy));
            m_things += units ? std::max(1, units->count) : 1;
        }
        if (m_things > limits::unitsInList)
            return failure(Tr::tr("The list passes the limit of %1 units, characters and headings.")
                               .arg(limits::unitsInList));
        return {};
    }

    Result<> readSection(SourceLines lines, bool preface)
    {
        if (++m_sections > limits::armiesInList)
            return failure(Tr::tr("The list passes the limit of %1 armies.").arg(limits::armiesInList));
        const Army base = baseOf(lines, preface);
        if (!m_vocabulary || !(m_vocabulary->army() == base))
            m_vocabulary.emplace(base, m_options.meanings);
        ParsedLines parsed;
        for (const SourceLine &source : std::as_const(lines)) {
            parsed.append(parseLine(source, *m_vocabulary, m_options.corrections.value(source.key)));
            if (const Result<> counted = count(parsed.last()); !counted)
                return failure(
                    Tr::tr("Line %1: %2").arg(QString::number(source.number), counted.error().message));
        }
        settleOutline(parsed);
        settleNumbers(parsed, m_options.figuresInUnit);
        const Result<> done = assemble(parsed, *m_vocabulary, m_options, m_reading);
        if (preface && !m_rules && !m_reading.documents.isEmpty())
            m_reading.suggestedRules = m_suggested;
        return done;
    }

    const SourceLines &m_all;
    const ReadOptions &m_options;
    std::optional<SharedRules> m_rules;
    std::optional<SharedRules> m_suggested;
    std::optional<Vocabulary> m_vocabulary;
    int m_sections = 0;
    qint64 m_things = 0;
    qint64 m_sinceHeading = 0;
    Reading m_reading;
};

} // namespace

Result<Reading> readLines(SourceLines lines, const ReadOptions &options)
{
    qsizetype words = 0;
    QHash<QString, int> seen;
    for (SourceLine &line : lines) {
        line.key = QString::number(++seen[line.text]) + u':' + line.text;
        words += wordsToRead(line);
        if (words > limits::wordsInList)
            return failure(
                Tr::tr("The list is longer than the limit of %1 words and marks.").arg(limits::wordsInList));
    }
    return SectionReader(lines, options).read();
}

} // namespace vaward::lists
