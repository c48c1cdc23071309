#include "model/lists/DivisionEnds.h"

#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

QList<Heading *> headingsOfRank(ParsedLine &line, Rank rank)
{
    QList<Heading *> headings;
    for (Clause &clause : line.clauses) {
        if (Heading *heading = std::get_if<Heading>(&clause); heading && heading->rank == rank)
            headings.append(heading);
    }
    return headings;
}

/// Whether `next` has troops of no heading, and is set out as the fellow of `line`.
bool standsBeside(const ParsedLine &next, const ParsedLine &line)
{
    const QString &body = line.source->body;
    return listsTroops(line) && listsTroops(next) && !next.first<Heading>() && !body.isEmpty()
           && !QStringView(u",:+&").contains(body.back()) && !body.endsWith(u" and")
           && !isSetBelow(next, line);
}

/// "Left wing" or "1st Brigade", but not "Irish Brigade".
bool isPlace(const Heading &division)
{
    return std::ranges::all_of(splitIntoTokens(division.name), [](const Token &word) {
        return !word.is(Token::Kind::Word) || word.has(WordRole::Division | WordRole::Filler)
               || word.isWord(u"nth");
    });
}

bool nextHeadingIsDivision(ParsedLines &lines, qsizetype place)
{
    while (++place < lines.size() && headingsOfRank(lines[place], Rank::Army).isEmpty()) {
        if (!headingsOfRank(lines[place], Rank::Division).isEmpty())
            return true;
    }
    return false;
}

} // namespace

void settleDivisionEnds(ParsedLines &lines)
{
    // An army that is set out by wings, from its first troops on, has none outside them.
    std::optional<bool> allInDivisions;
    for (qsizetype place = 0; place + 1 < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const QList<Heading *> divisions = headingsOfRank(line, Rank::Division);
        if (!headingsOfRank(line, Rank::Army).isEmpty())
            allInDivisions.reset();
        if (!allInDivisions && listsTroops(line))
            allInDivisions =
                !divisions.isEmpty() && isPlace(*divisions.first()) && nextHeadingIsDivision(lines, place);
        ParsedLine &next = lines[place + 1];
        if (divisions.isEmpty() || divisions.last()->stated || !standsBeside(next, line))
            continue;
        const QString name = divisions.last()->name;
        line.endsItsDivisions = !*allInDivisions;
        next.guesses.append(
            line.endsItsDivisions
                ? Tr::tr("It is taken to stand outside “%1”. If it belongs there, indent it.").arg(name)
                : Tr::tr("It is taken as part of “%1”.").arg(name));
    }
}

} // namespace vaward::lists
