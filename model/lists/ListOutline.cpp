#include "model/lists/ListOutline.h"

#include "model/lists/CharacterPhrase.h"
#include "model/lists/Counts.h"
#include "model/lists/DivisionEnds.h"
#include "model/lists/HeadingRanks.h"
#include "model/lists/Sides.h"
#include "model/lists/Subtotals.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

/// The next line that lists troops, if only a few lines of headings or characters come first.
const ParsedLine *troopsBelow(const ParsedLines &lines, qsizetype place)
{
    constexpr qsizetype furthest = 5;
    for (qsizetype next = place + 1; next < std::min(lines.size(), place + furthest); ++next) {
        if (listsTroops(lines[next]))
            return &lines[next];
    }
    return nullptr;
}

/// "Norse warband under Eric": its clauses are some units and their leader.
bool isLed(const ParsedLine &line)
{
    if (line.clauses.size() != 2 || !std::holds_alternative<CharacterDraft>(line.clauses.last()))
        return false;
    const Tokens words = splitIntoTokens(line.source->body);
    return leaderStart(words) < words.size();
}

/// "Cavalry" alone on a line is a unit, or a heading over the lines below.
void settleUncounted(ParsedLines &lines)
{
    const bool usual =
        2 * std::ranges::count_if(lines, isUncounted) > std::ranges::count_if(lines, listsTroops);
    bool told = false;
    bool anyTroops = false;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const SourceLine &source = *line.source;
        const ParsedLine *next = place + 1 < lines.size() ? &lines[place + 1] : nullptr;
        const bool above = next && listsTroops(*next);
        const bool standsOut = above && next->source->look != source.look && !source.look.bulleted;
        if (isUncounted(line) && (line.clauses.size() == 1 || isLed(line))) {
            const Units units = *line.first<Units>();
            const bool opens = source.afterGap || (place > 0 && !listsTroops(lines[place - 1]));
            const bool sorts =
                above && next->first<Units>() && next->first<Units>()->entry.type == units.entry.type;
            if (!units.structured && (standsOut || (!usual && above && (opens || sorts)))) {
                const bool named = !units.entry.name.isEmpty();
                const bool part = anyTroops && !source.body.startsWith(u"The ");
                CharacterDraft *leader = std::get_if<CharacterDraft>(&line.clauses.last());
                if (leader)
                    leader->withLastUnits = false;
                line.clauses.first() = Heading{.rank = !named ? Rank::Passing
                                                       : part ? Rank::Division
                                                              : Rank::Unsure,
                                               .name = leader ? units.entry.name : source.body};
                line.guesses = {Tr::tr("With no count, it is taken as a heading, not a unit.")};
                if (named && part)
                    line.guesses.append(takenAsSameArmy());
            } else if (!usual && !units.structured
                       && (source.body.endsWith(u's') || source.body.endsWith(u"men"))) {
                line.clauses = {Doubt{Tr::tr("“%1” has no count.").arg(source.body)}};
            } else if (!usual || !std::exchange(told, true)) {
                line.guesses.append(Tr::tr("A line with no count is taken as one unit."));
            }
        } else if (const Doubt *doubt = line.first<Doubt>();
                   doubt && doubt->question && !usual && above && line.clauses.size() == 1
                   && source.body.compare(doubt->question->word, Qt::CaseInsensitive) == 0
                   && (standsOut || source.afterGap || place == 0 || !listsTroops(lines[place - 1]))) {
            line.clauses = {Heading{.rank = Rank::Passing}};
        }
        anyTroops = anyTroops || line.first<Units>();
    }
}

/// "Red Banner" at the head of a block of troops is their heading.
void settleCharactersAsHeadings(ParsedLines &lines)
{
    for (qsizetype place = 0; place + 1 < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const CharacterDraft *draft = line.clauses.size() == 1 ? line.first<CharacterDraft>() : nullptr;
        if (!draft || draft->character.name != line.source->body || !line.source->afterGap
            || (place > 0 && !listsTroops(lines[place - 1])) || !listsTroops(lines[place + 1]))
            continue;
        const Tokens words = splitIntoTokens(line.source->body);
        if (words.size() < 2 || hasRole(words, WordRole::Commander) || !words.last().text.front().isUpper())
            continue;
        line.clauses = {Heading{.name = line.source->body}};
        line.guesses.append(
            Tr::tr("It is taken as a heading. If it is a character, write “Character:” before it."));
    }
}

/// Whether several lines right below add up to `total`.
bool sumsLinesBelow(const ParsedLines &lines, qsizetype place, int total)
{
    constexpr qsizetype furthest = 50;
    qint64 sum = 0;
    qsizetype next = place + 1;
    for (; next < std::min(lines.size(), place + furthest) && !lines[next].first<Heading>(); ++next) {
        for (const Clause &clause : lines[next].clauses) {
            if (const Units *units = std::get_if<Units>(&clause))
                sum += units->count;
        }
    }
    return sum == total && next > place + 2;
}

/// The 400 that closes "Ghazis, 400" or "Ghazis (400)", where no "AD" says that it is a year.
std::optional<int> closingYear(const SourceLine &source)
{
    const Tokens words = splitIntoTokens(source.body);
    if (words.size() < 2 || words[words.size() - 2].isWord(u"ad"))
        return std::nullopt;
    const Tokens last =
        words.last().is(Token::Kind::Bracket) ? splitIntoTokens(words.last().inside()) : words.last(1);
    return last.size() == 1 && mayBeYear(last.first()) ? std::optional(last.first().value) : std::nullopt;
}

/// "Ghazis, 400" among troops is so many men, unless the heading above has a year too.
void settleYears(ParsedLines &lines)
{
    bool dated = false;
    bool anyTroops = false;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        anyTroops = anyTroops || listsTroops(line);
        const Heading *heading = openingHeading(line);
        if (!heading || heading->rank == Rank::Passing || heading->prose)
            continue;
        const std::optional<int> year = closingYear(*line.source);
        if (year && place > 0 && heading->rank == Rank::Unsure && !heading->person
            && line.clauses.size() == 1) {
            const ParsedLine &above = lines[place - 1];
            if (!dated && listsTroops(above) && !line.source->afterGap
                && above.source->look == line.source->look) {
                const QString word = QString(heading->name).remove(QString::number(*year)).trimmed();
                line.clauses = {unknownType(word)};
                continue;
            }
            if (anyTroops || (place + 1 < lines.size() && listsTroops(lines[place + 1])))
                line.guesses.append(Tr::tr("%1 is taken as a year, and the line as a heading.").arg(*year));
        }
        dated = year.has_value();
    }
}

/// "Lobsters = 2 units" and "Lobsters" are units of an unknown type where they look like their neighbours.
void settleUnknownWords(ParsedLines &lines)
{
    const bool headed = !lines.isEmpty() && !listsTroops(lines.first());
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const SourceLine &source = *line.source;
        const ParsedLine *before =
            place > 0 && !source.afterGap && listsTroops(lines[place - 1]) ? &lines[place - 1] : nullptr;
        const ParsedLine *later = troopsBelow(lines, place);
        const Units *laterUnits = later ? later->first<Units>() : nullptr;
        for (qsizetype at = 0; at < line.clauses.size(); ++at) {
            const Heading *heading = std::get_if<Heading>(&line.clauses[at]);
            if (!heading || heading->rank != Rank::Unsure || heading->prose)
                continue;
            const ParsedLine *below = at == 0 && line.first<Units>() ? &line : later;
            if (heading->otherwise) {
                const Units *units = below == &line ? line.first<Units>() : laterUnits;
                const bool alike =
                    units && units->form == heading->form && below->source->look == source.look;
                const bool opens = !before || below == &line || heading->form == CountForm::Bracketed
                                   || sumsLinesBelow(lines, place, heading->total.value_or(0));
                if (!below || alike || !opens || at > 0)
                    line.clauses[at] = Doubt(*heading->otherwise);
            } else if (before && !(headed && heading->person) && line.clauses.size() == 1
                       && !source.body.endsWith(u':') && before->source->look == source.look
                       && (source.look.bulleted || isUncounted(*before) || !below || !headed
                           || source.body.front().isLower() || source.body.startsWith(u"A "))) {
                line.clauses[at] = unknownType(heading->name);
            }
        }
    }
}

/// In a list of lines such as "Royal Guard: 2 knights" the labels name units.
void settleUnitNames(ParsedLines &lines)
{
    const auto isLabelled = [](ParsedLine &line) {
        const Heading *heading = openingHeading(line);
        return heading && heading->rank == Rank::Unsure && !heading->total && line.first<Units>();
    };
    const auto labelled = std::ranges::count_if(lines, isLabelled);
    const auto single = std::ranges::count_if(
        lines, [&](ParsedLine &line) { return isLabelled(line) && line.clauses.size() == 2; });
    const auto others = std::ranges::count_if(lines, listsTroops) - labelled;
    const bool headed = !lines.isEmpty() && openingHeading(lines.first()) && !listsTroops(lines.first());
    if (single < labelled || (single <= (headed ? 2 : 3) && !(headed && others > 0)))
        return;
    for (ParsedLine &line : lines) {
        if (!isLabelled(line))
            continue;
        const QString name = std::get<Heading>(line.clauses.takeFirst()).name;
        Entry &entry = std::get<Units>(line.clauses.first()).entry;
        entry.name = entry.name.isEmpty() ? name : name + " - " + entry.name;
    }
}

/// Troops after a total and a gap are another army's, though nothing names it.
void settleUnnamedArmies(ParsedLines &lines)
{
    bool divided = false;
    bool writers = false;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const bool troops = listsTroops(line);
        const bool afterTotal = place > 1 && lines[place - 1].first<Tally>() && listsTroops(lines[place - 2]);
        if (afterTotal && !divided && line.source->afterGap && troops && !line.first<Heading>())
            line.clauses.prepend(Heading{.rank = Rank::Army, .owner = Heading::Owner::Enemy});
        for (Clause &clause : line.clauses) {
            Heading *heading = std::get_if<Heading>(&clause);
            if (!heading)
                continue;
            // "He" is the opponent where there is an "I"; otherwise whoever was just named.
            if (heading->owner == Heading::Owner::Other && !writers)
                heading->rank = Rank::Passing;
            writers = heading->owner == Heading::Owner::Writer ? troops : writers && heading->name.isEmpty();
            divided = divided || heading->rank == Rank::Division;
        }
    }
}

/// In a list with no headings, a commander above each block of troops opens an army.
void settleCommandersAsHeadings(ParsedLines &lines)
{
    QList<ParsedLine *> openers;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const Heading *heading = line.first<Heading>();
        if (heading && heading->rank != Rank::Passing && !heading->prose)
            return;
        const CharacterDraft *draft = line.first<CharacterDraft>();
        if (draft && (draft->commander || draft->character.general) && !listsTroops(line)
            && place + 1 < lines.size() && listsTroops(lines[place + 1]))
            openers.append(&line);
    }
    for (ParsedLine *line : openers.size() > 1 ? openers : QList<ParsedLine *>()) {
        line->clauses.prepend(Heading{.rank = Rank::Army,
                                      .name = line->first<CharacterDraft>()->character.name,
                                      .owner = Heading::Owner::Enemy});
        line->guesses.append(Tr::tr("With no heading, each commander is taken to lead an army."));
    }
}

/// "The Vikings under Olaf attacked at dawn" gives Olaf to no army, unless it heads one.
void dropCharactersOfStories(ParsedLines &lines)
{
    for (ParsedLine &line : lines) {
        const Heading *heading = line.first<Heading>();
        if (listsTroops(line) || !heading || heading->rank == Rank::Army || heading->rank == Rank::Division)
            continue;
        line.clauses.removeIf([](const Clause &clause) {
            const CharacterDraft *draft = std::get_if<CharacterDraft>(&clause);
            return draft && draft->inStory;
        });
    }
}

/// The plain form has no titles or remarks, so a line that would pass for one is a mistake.
void doubtStraysInPlainForm(ParsedLines &lines)
{
    const auto isStated = [](const ParsedLine &line) { return !line.source->statements.isEmpty(); };
    const Heading *first = lines.isEmpty() ? nullptr : openingHeading(lines.first());
    if (!first || !first->stated
        || std::ranges::none_of(lines, [](const ParsedLine &line) { return line.first<Statement>(); })
        || 2 * std::ranges::count_if(lines, isStated) <= lines.size())
        return;
    for (ParsedLine &line : lines) {
        const Heading *heading = line.first<Heading>();
        const bool says = (line.first<Units>() && !isUncounted(line)) || line.first<Tally>()
                          || line.first<Doubt>()
                          || (heading ? heading->rank == Rank::Division || heading->rank == Rank::Army
                                      : line.first<CharacterDraft>() != nullptr);
        if (!says && !isStated(line) && !line.source->body.isEmpty() && line.source->look.hashes == 0)
            line.clauses = {
                Doubt{Tr::tr("It has no count of units, and no keyword such as “Division:” or “Notes:”.")}};
    }
}

} // namespace

void settleOutline(ParsedLines &lines)
{
    doubtStraysInPlainForm(lines);
    settleSubtotals(lines);
    settleUncounted(lines);
    settleCharactersAsHeadings(lines);
    settleYears(lines);
    settleUnknownWords(lines);
    settleOwnedParts(lines);
    settleUnitNames(lines);
    settleFormations(lines);
    settleUnnamedArmies(lines);
    settleCommandersAsHeadings(lines);
    chooseRanks(lines);
    dropCharactersOfStories(lines);
    settleDivisionEnds(lines);
    noteUnsureBorders(lines);
}

} // namespace vaward::lists
