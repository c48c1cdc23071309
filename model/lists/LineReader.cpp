#include "model/lists/LineReader.h"

#include "model/lists/CharacterPhrase.h"
#include "model/lists/Leads.h"
#include "model/lists/ListLimits.h"
#include "model/lists/PlainNames.h"
#include "model/lists/Sentences.h"
#include "model/lists/UnitItems.h"
#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward::lists {
namespace {

/// "4-6, 9". Empty unless there are just `count` of them.
QList<UnitNumber> numbersIn(const QString &text, int count)
{
    QList<UnitNumber> numbers;
    for (const QString &span : text.split(u',')) {
        const int first = span.section(u'-', 0, 0).toInt();
        const int last = span.section(u'-', -1).toInt();
        if (first < 1 || last < first || last > limits::highestUnitNumber
            || numbers.size() + last - first >= std::min(count, limits::unitsInArmy))
            return {};
        for (int number = first; number <= last; ++number)
            numbers.append(UnitNumber(number));
    }
    return numbers.size() == count ? numbers : QList<UnitNumber>();
}

/// The entry where the statement names its type and tags exactly, as Vaward writes them.
std::optional<Entry> exactEntry(const Statement &statement, const Army &army)
{
    Entry entry{.type = typeNamed(army, statement.type), .name = statement.name, .notes = statement.notes};
    if (!entry.type)
        return std::nullopt;
    for (const QString &detail : statement.details) {
        if (const std::optional<QString> numbers = detailValue({detail}, u"numbers")) {
            entry.numbers = numbersIn(*numbers, statement.count);
            continue;
        }
        for (const QString &word : splitOutsideQuotes(detail, u',')) {
            const Tag *tag = army.rules->tag(tagNamed(army, unquoted(word)));
            if (tag && tag->kind == Tag::Kind::Quality && !entry.quality)
                entry.quality = tag->id;
            else if (tag && tag->kind == Tag::Kind::Trait && !entry.traits.contains(tag->id))
                entry.traits.append(tag->id);
            else
                return std::nullopt;
        }
    }
    return entry;
}

/// A row whose cells are in a player's own words.
void readRowOfUnits(const Statement &statement, const Vocabulary &vocabulary, ParsedLine &line)
{
    QString text = statement.type;
    for (const QString &detail : statement.details) {
        if (!detailValue({detail}, u"numbers"))
            text += " (" + detail + ')';
    }
    const Tokens words = vocabulary.read(text);
    if (hasKind(words, {Token::Kind::Number}))
        return line.clauses.append(Doubt{Tr::tr("It is not clear what “%1” counts.").arg(statement.type)});
    if (std::optional<Clause> character =
            statement.count == 1 ? readCharacter(words, vocabulary) : std::nullopt) {
        if (CharacterDraft *draft = std::get_if<CharacterDraft>(&*character);
            draft && !statement.name.isEmpty())
            draft->character.name = statement.name;
        return line.clauses.append(*character);
    }
    const Understood<ItemUnits> read =
        unitsOfItem({.words = words, .count = statement.count, .form = CountForm::Marked}, vocabulary);
    if (!read)
        return line.clauses.append(read.error());
    line.guesses += read->guesses;
    for (Units units : read->units) {
        if (!statement.name.isEmpty())
            units.entry.name = statement.name;
        if (!statement.notes.isEmpty())
            units.entry.notes += (units.entry.notes.isEmpty() ? "" : "; ") + statement.notes;
        line.clauses.append(units);
    }
}

Clause characterOf(const Statement &statement, const Vocabulary &vocabulary)
{
    CharacterDraft draft{.character = {.name = statement.name,
                                       .general = statement.kind == Statement::Kind::General,
                                       .notes = statement.notes},
                         .commander = statement.kind != Statement::Kind::Character};
    if (const Result<> read = readCharacterDetails(statement.details, vocabulary, draft); !read)
        return Doubt{read.error().message};
    return draft;
}

void readStatedHeading(const Statement &statement, const Vocabulary &vocabulary, ParsedLine &line)
{
    Heading heading{.rank = statement.kind == Statement::Kind::Army ? Heading::Rank::Army
                                                                    : Heading::Rank::Division,
                    .name = statement.name,
                    .notes = statement.notes,
                    .stated = true};
    const QString bracket = '(' + statement.details.join("; ") + ')';
    if (!statement.details.isEmpty()) {
        heading.total = totalIn({.kind = Token::Kind::Bracket, .text = bracket}, vocabulary);
        heading.name += heading.total ? QString() : ' ' + bracket;
    }
    line.clauses.append(heading);
}

/// "Division: 3 knights, 2 archers" has troops where the name would be.
bool hasCountsForName(const Statement &statement)
{
    static const QRegularExpression counted(
        R"((?:\A|[,:;+&-] ?|\b(?:and|with) )\d{1,3} ?[xX×*]? \p{L}|\p{L} [xX×*] ?\d)");
    return !statement.literal && statement.name.contains(counted);
}

/// "General: Aldric, with the knights" has his unit where the name would end.
bool hasUnitAfterName(const Statement &statement, const Vocabulary &vocabulary)
{
    const Tokens words = statement.literal ? Tokens() : vocabulary.read(statement.name);
    const qsizetype start = attachmentStart(words);
    return start < words.size()
           && (words[start - 1].is(Token::Kind::Comma) || words[start - 1].is(Token::Kind::Bracket)
               || (words[start].isWord(u"with") && hasType(words.sliced(start))));
}

/// False where the line only looks like a statement.
bool readStatement(const Statement &statement, const Vocabulary &vocabulary, ParsedLine &line)
{
    using enum Statement::Kind;
    if (statement.kind == Units) {
        if (const std::optional<Entry> entry = exactEntry(statement, vocabulary.army()))
            line.clauses.append(lists::Units{.entry = *entry, .count = statement.count});
        else if (line.source->body.isEmpty())
            readRowOfUnits(statement, vocabulary, line);
        else
            return false;
    } else if (statement.kind == Army || statement.kind == Division) {
        if (hasCountsForName(statement))
            return false;
        readStatedHeading(statement, vocabulary, line);
    } else if (statement.kind == Commander || statement.kind == General || statement.kind == Character) {
        if (hasCountsForName(statement) || hasUnitAfterName(statement, vocabulary))
            return false;
        line.clauses.append(characterOf(statement, vocabulary));
    } else {
        line.clauses.append(statement);
    }
    return true;
}

} // namespace

ParsedLine parseLine(const SourceLine &source, const Vocabulary &vocabulary)
{
    ParsedLine line{&source};
    if (source.army)
        line.clauses.append(Heading{.rank = Heading::Rank::Army, .name = *source.army});
    if (source.division)
        line.clauses.append(Heading{.rank = Heading::Rank::Division, .name = *source.division});
    bool stated = false;
    for (const Statement &statement : source.statements)
        stated = readStatement(statement, vocabulary, line);
    if (!source.fault.isEmpty())
        line.clauses.append(Doubt{source.fault});
    else if (source.total)
        line.clauses.append(Tally{*source.total});
    else if (!stated)
        readSentences(source.body, vocabulary, line);
    return line;
}

bool opensArmy(const SourceLine &source)
{
    return !source.statements.isEmpty() && source.statements.first().kind == Statement::Kind::Army
           && !hasCountsForName(source.statements.first());
}

} // namespace vaward::lists
