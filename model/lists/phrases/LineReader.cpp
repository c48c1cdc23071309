#include "model/lists/phrases/LineReader.h"

#include "model/lists/phrases/Characters.h"
#include "model/lists/phrases/Counts.h"
#include "model/lists/phrases/Headings.h"
#include "model/lists/phrases/Pattern.h"
#include "model/lists/phrases/Sentence.h"
#include "model/lists/phrases/StatedClauses.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

bool isCourtesy(const Tokens &tokens)
{
    static const QStringList headers{"from", "to", "subject", "sent", "date", "cc"};
    const Token &first = tokens.first();
    return !has(tokens.sliced(1), is::Type)
           && ((first.has(is::Courtesy) && first.text != u"HI")
               || (tokens.value(1).has(is::Colon) && headers.contains(first.key)));
}

/// Whether a count makes it a sentence of units. The lone one of "Saxons - 6 units" may be a heading's.
bool isCounted(const Tokens &tokens)
{
    const qsizetype count = placeOf(tokens, is::Count);
    const Tokens before = tokens.first(count);
    if (count == tokens.size() || has(tokens, is::Before) || countOf(tokens, is::Count) > 1)
        return count < tokens.size();
    if (trimmed(before).isEmpty() || has(tokens, is::Total) || hasKey(tokens, u"breakpoint"))
        return true;
    const Tokens label = before.first(placeOf(before, is::Colon));
    return isProse(before) ? tokens[count].form == CountForm::Sure
                           : label.size() + 1 < count && !has(label, is::Caption);
}

/// A sentence with no count.
Clauses readRemark(const Tokens &tokens, const Vocabulary &vocabulary, QStringList &doubts)
{
    Tokens unused;
    Clauses clauses = readSubject(tokens.mid(0, Pattern::longestMatch), vocabulary, unused);
    unused += tokens.mid(Pattern::longestMatch);
    const bool introduces = tokens.last().has(is::Colon) && !has(unused, is::Type);
    if (has(tokens, is::Barring) && (introduces || !isProse(tokens)))
        return {Heading{.role = LineRole::Bar, .name = textOf(trimmed(tokens))}};
    if (!introduces && (has(tokens, is::Type) || has(unused, is::Role)))
        return {Fault{Tr::tr("It speaks of troops, but gives no count of units."), {}, textOf(tokens)}};
    if (const Token number = tokens.value(placeOf(tokens, is::After));
        number.value > 1 && !has(tokens, is::Pronoun))
        doubts.append(Tr::tr("“%1” is left over.").arg(number.text));
    else if (has(unused, is::Title | is::Role) || hasKey(unused, u"same"))
        doubts.append(Tr::tr("“%1” is left over.").arg(textOf(unused)));
    clauses.removeIf([&](const Clause &clause) {
        const Heading *heading = std::get_if<Heading>(&clause);
        return heading && (heading->role || (heading->sorts & is::Division)) && !introduces;
    });
    return clauses;
}

/// A line of one phrase is read in every way that it can be.
void readBareLine(const Tokens &tokens, const Vocabulary &vocabulary, ParsedLine &line)
{
    line.bare = true;
    line.clauses = readLabel(tokens, vocabulary);
    // "Mercians (King Penda)" is a heading with its leader, but "Hero - Snaga" only a character.
    if (const auto &heading = std::get<Heading>(line.clauses.first());
        line.clauses.size() == 1 || heading.person || (heading.sorts & is::Role))
        line.asCharacter = readCharacters(trimmed(tokens), vocabulary);
    if (line.asCharacter.isEmpty() || line.correction.role == LineRole::Units || has(tokens, is::Type)) {
        QStringList doubts;
        line.asUnits = readSentence(tokens.first().has(is::Times) ? tokens : trimmed(tokens, is::Article),
                                    vocabulary, doubts);
        for (Units *units : allOf<Units>(line.asUnits))
            units->doubts += doubts;
    }
    if (line.asCharacter.isEmpty()) {
        line.asCharacter = readCharacters(trimmed(tokens), vocabulary, true);
        for (CharacterDraft *draft : allOf<CharacterDraft>(line.asCharacter))
            draft->guessed = true;
    }
}

void readTypedLine(const Vocabulary &vocabulary, ParsedLine &line)
{
    const QList<Tokens> sentences = splitAt(vocabulary.read(line.source->body), is::Stop);
    for (const Tokens &sentence : sentences) {
        const Tokens tokens = withCounts(sentence, vocabulary);
        const bool alone = sentences.size() == 1;
        const bool remark =
            isProse(tokens) && !line.correction.role && readCharacters(tokens, vocabulary).isEmpty();
        if (isCourtesy(tokens) && !line.correction.role) {
            line.courteous = true;
        } else if (isCounted(tokens)) {
            line.clauses += readSentence(tokens, vocabulary, line.doubts);
        } else if (remark) {
            line.clauses += readRemark(tokens, vocabulary, line.doubts);
        } else if (alone) {
            readBareLine(tokens, vocabulary, line);
        } else if (const Clauses character = readCharacters(tokens, vocabulary); !character.isEmpty()) {
            line.clauses += character;
        } else {
            line.clauses += has(tokens, is::Type | is::After) ? readSentence(tokens, vocabulary, line.doubts)
                                                              : readLabel(tokens, vocabulary);
        }
    }
}

/// Reads the whole line as what the player says it is, where it does not read so already.
void recast(const Vocabulary &vocabulary, ParsedLine &line)
{
    const LineRole role = *line.correction.role;
    const QString &text = line.source->body.isEmpty() ? line.source->text : line.source->body;
    Heading *opening = line.clauses.isEmpty() ? nullptr : std::get_if<Heading>(&line.clauses.first());
    if (role == LineRole::Nothing) {
        line.clauses.clear();
    } else if (role == LineRole::Character) {
        line.clauses = line.bare
                           ? line.asCharacter
                           : readCharacters(trimmed(vocabulary.read(text), is::Number), vocabulary, true);
    } else if (role == LineRole::Units && !line.bare && firstOf<Units>(line.clauses)) {
        if (opening)
            opening->role =
                opening->prose || (opening->sorts & is::Barring) ? LineRole::Nothing : LineRole::Label;
    } else if (role == LineRole::Units) {
        line.clauses = firstOf<Units>(line.asUnits)
                           ? line.asUnits
                           : Clauses{Units{.words = text,
                                           .fault = Fault{Tr::tr("It does not say what the units are.")}}};
    } else if (opening) {
        opening->role = role;
        opening->side.clear();
    } else {
        line.clauses = {Heading{.role = role, .name = text, .words = text}};
    }
    line.bare = false;
}

} // namespace

ParsedLine parseLine(const SourceLine &source, const Vocabulary &vocabulary, const LineCorrection &correction)
{
    ParsedLine line{.source = &source, .correction = correction};
    if (source.army)
        line.clauses.append(Heading{.role = LineRole::Army, .name = *source.army, .words = *source.army});
    if (source.division)
        line.clauses.append(
            Heading{.role = LineRole::Division, .name = *source.division, .words = *source.division});
    bool stated = false;
    for (const Statement &statement : source.statements)
        stated = readStatement(statement, vocabulary, line);
    if (source.total)
        line.clauses.append(Tally{*source.total, false, source.text});
    else if (!stated && !source.body.isEmpty())
        readTypedLine(vocabulary, line);
    if (correction.role) {
        // The rows below still belong to the army and division that this one turns to.
        const bool heads = correction.role == LineRole::Army || correction.role == LineRole::Division;
        const Clauses turns =
            line.clauses.first(heads ? 0 : int(source.army.has_value()) + int(source.division.has_value()));
        line.clauses.remove(0, turns.size());
        recast(vocabulary, line);
        line.clauses = turns + line.clauses;
    }
    if (!source.fault.isEmpty() && !correction.role) {
        if (line.bare)
            line.clauses = line.asUnits;
        line.bare = false;
        withhold(line, source.fault);
    }
    if (!source.doubt.isEmpty())
        line.doubts.append(source.doubt);
    return line;
}

} // namespace vaward::lists
