#include "model/lists/ListOutline.h"

#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

using Rank = Heading::Rank;

qsizetype unitClauses(const ParsedLine &line)
{
    return std::ranges::count_if(line.clauses,
                                 [](const Clause &clause) { return std::holds_alternative<Units>(clause); });
}

/// It lists units, whether or not their words are known.
bool listsTroops(const ParsedLine &line)
{
    const Doubt *doubt = line.first<Doubt>();
    return line.first<Units>() || (doubt && doubt->question);
}

Heading *openingHeading(ParsedLine &line)
{
    return line.clauses.isEmpty() ? nullptr : std::get_if<Heading>(&line.clauses.first());
}

bool isUncounted(const ParsedLine &line)
{
    const Units *units = line.first<Units>();
    return units && units->form == CountForm::None;
}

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
        if (isUncounted(line) && line.clauses.size() == 1) {
            const Units units = *line.first<Units>();
            const bool opens = source.afterGap || (place > 0 && !listsTroops(lines[place - 1]));
            const bool sorts =
                above && next->first<Units>() && next->first<Units>()->entry.type == units.entry.type;
            if (!units.structured && (standsOut || (!usual && above && (opens || sorts)))) {
                const bool named = !units.entry.name.isEmpty();
                line.clauses = {Heading{.rank = !named      ? Rank::Passing
                                                : anyTroops ? Rank::Division
                                                            : Rank::Unsure,
                                        .name = source.body}};
                line.guesses = {Tr::tr("With no count, it is taken as a heading, not a unit.")};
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

/// "Lobsters = 2 units" and "Lobsters" are units of an unknown type where they look like their neighbours.
void settleUnknownWords(ParsedLines &lines)
{
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const SourceLine &source = *line.source;
        const ParsedLine *before =
            place > 0 && !source.afterGap && listsTroops(lines[place - 1]) ? &lines[place - 1] : nullptr;
        for (qsizetype at = 0; at < line.clauses.size(); ++at) {
            const Heading *heading = std::get_if<Heading>(&line.clauses[at]);
            if (!heading || heading->rank != Rank::Unsure || heading->prose)
                continue;
            const ParsedLine *below = at == 0 && line.first<Units>() ? &line : troopsBelow(lines, place);
            if (heading->otherwise) {
                const Units *units = below ? below->first<Units>() : nullptr;
                const bool alike =
                    units && units->form == heading->form && below->source->look == source.look;
                const bool opens = !before || heading->form == CountForm::Bracketed;
                if (!below || alike || !opens || at > 0)
                    line.clauses[at] = Doubt(*heading->otherwise);
            } else if (before && line.clauses.size() == 1 && !source.body.endsWith(u':')
                       && before->source->look == source.look
                       && (source.look.bulleted || isUncounted(*before))) {
                line.clauses[at] = Doubt{Tr::tr("“%1” is no unit type of these rules.").arg(heading->name),
                                         WordQuestion{heading->name}};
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
    if (single < labelled || (single < 3 && !(headed && others > 0)))
        return;
    for (ParsedLine &line : lines) {
        if (!isLabelled(line))
            continue;
        const QString name = std::get<Heading>(line.clauses.takeFirst()).name;
        Entry &entry = std::get<Units>(line.clauses.first()).entry;
        entry.name = entry.name.isEmpty() ? name : name + " - " + entry.name;
    }
}

/// A heading, and whether troops come before the next.
struct Signpost
{
    Heading *heading = nullptr;
    ParsedLine *line = nullptr;
    bool hasTroops = false;
    bool isInline = false;

    bool looksLike(const Signpost &other) const
    {
        return line->source->look == other.line->source->look && isInline == other.isInline;
    }
};

QList<Signpost> signpostsOf(ParsedLines &lines)
{
    QList<Signpost> posts;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const bool beforeTroops = listsTroops(line)
                                  || (place + 1 < lines.size() && listsTroops(lines[place + 1])
                                      && !openingHeading(lines[place + 1]));
        const bool afterName = !posts.isEmpty() && !posts.last().hasTroops;
        for (Clause &clause : line.clauses) {
            Heading *heading = std::get_if<Heading>(&clause);
            if (heading && heading->prose && heading->rank != Rank::Barring && !listsTroops(line)
                && (!beforeTroops || afterName || !line.source->afterGap))
                heading->rank = Rank::Passing;
            if (heading && heading->rank != Rank::Passing && heading->rank != Rank::Barring)
                posts.append({heading, &line, false, listsTroops(line)});
            const Doubt *doubt = std::get_if<Doubt>(&clause);
            if (!posts.isEmpty() && (std::holds_alternative<Units>(clause) || (doubt && doubt->question)))
                posts.last().hasTroops = true;
        }
    }
    return posts;
}

class RankChooser
{
public:
    explicit RankChooser(QList<Signpost> posts) : m_posts(std::move(posts))
    {
        for (qsizetype place = 1; place + 1 < m_posts.size(); ++place)
            m_twoLevels =
                m_twoLevels
                || (m_posts[place - 1].hasTroops && !m_posts[place].hasTroops && m_posts[place + 1].hasTroops
                    && m_posts[place + 1].heading->rank == Rank::Unsure && !m_posts[place].heading->stated);
    }

    void choose()
    {
        for (qsizetype place = 0; place < m_posts.size(); ++place) {
            Signpost &post = m_posts[place];
            Heading &heading = *post.heading;
            if (heading.rank == Rank::Unsure)
                heading.rank = rankAt(place);
            if (heading.rank == Rank::Army) {
                m_army = &post;
                m_divided = false;
            }
            m_divided = m_divided || heading.rank == Rank::Division;
        }
    }

private:
    Rank rankAt(qsizetype place) const
    {
        const Signpost &post = m_posts[place];
        const Signpost *next = place + 1 < m_posts.size() ? &m_posts[place + 1] : nullptr;
        if (m_army && m_army->heading->stated && !m_army->heading->name.isEmpty())
            return post.hasTroops ? Rank::Division : Rank::Passing;
        if (!post.hasTroops) {
            const bool overDivisions =
                next
                && (next->heading->rank == Rank::Division
                    || (next->heading->rank == Rank::Unsure && next->hasTroops
                        && (m_twoLevels || next->heading->person) && !post.heading->person));
            return overDivisions && !(m_army && !m_army->hasTroops && !m_divided) ? Rank::Army
                                                                                  : Rank::Passing;
        }
        if (!m_army)
            return Rank::Army;
        if (!m_army->hasTroops)
            return m_twoLevels || post.heading->person || !m_divided || !post.looksLike(*m_army)
                       ? Rank::Division
                       : Rank::Army;
        const LineLook &look = post.line->source->look;
        const LineLook &armyLook = m_army->line->source->look;
        return look.indent > armyLook.indent + 1 || (armyLook.hashes > 0 && look.hashes > armyLook.hashes)
                   ? Rank::Division
                   : Rank::Army;
    }

    QList<Signpost> m_posts;
    /// Somewhere an army's heading stands right over one of no stated rank.
    bool m_twoLevels = false;
    const Signpost *m_army = nullptr;
    bool m_divided = false;
};

void doubtUnitsOf(ParsedLine &line, const QString &why)
{
    if (line.first<Units>() || line.first<CharacterDraft>()) {
        line.clauses = {Doubt{why}};
        line.guesses.clear();
    }
}

} // namespace

void settleOutline(ParsedLines &lines)
{
    settleUncounted(lines);
    settleUnknownWords(lines);
    settleUnitNames(lines);
    RankChooser(signpostsOf(lines)).choose();
}

void doubtWhatIsNoArmy(ParsedLines &lines)
{
    QString bar;
    qsizetype firm = 0;
    qsizetype weak = 0;
    qsizetype ruleLike = 0;
    for (ParsedLine &line : lines) {
        if (const Heading *heading = line.first<Heading>();
            heading && !heading->prose && (heading->rank != Rank::Passing || !bar.isEmpty()))
            bar = heading->rank == Rank::Barring ? heading->name : QString();
        if (!bar.isEmpty())
            doubtUnitsOf(line, Tr::tr("It stands under “%1”, which is no army.").arg(bar));
        const Units *units = line.first<Units>();
        const bool counted = units && (units->form == CountForm::Marked || units->form == CountForm::Bare);
        const bool stray =
            line.ruleLike
            || (unitClauses(line) == 1 && line.source->body.endsWith(u'.') && line.first<Heading>());
        firm += counted && !stray;
        weak += units && (!counted || stray);
        ruleLike += line.ruleLike;
    }
    if (firm > 0 || ruleLike == 0 || (weak > 3 * ruleLike && !lines.first().ruleLike)
        || (lines.size() == 1 && unitClauses(lines.first()) > 1))
        return;
    for (ParsedLine &line : lines)
        doubtUnitsOf(line, Tr::tr("The text reads like rules or a table of figures, not an army."));
}

} // namespace vaward::lists
