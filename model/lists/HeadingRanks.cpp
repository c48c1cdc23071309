#include "model/lists/HeadingRanks.h"

namespace vaward::lists {
namespace {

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
        const bool troops = listsTroops(line);
        const bool beforeTroops = troops
                                  || (place + 1 < lines.size() && listsTroops(lines[place + 1])
                                      && !openingHeading(lines[place + 1]));
        const bool afterName = !posts.isEmpty() && !posts.last().hasTroops;
        for (Clause &clause : line.clauses) {
            Heading *heading = std::get_if<Heading>(&clause);
            if (heading && heading->prose && heading->rank != Rank::Barring && !troops
                && (!beforeTroops || afterName || !line.source->afterGap))
                heading->rank = Rank::Passing;
            if (heading && heading->rank != Rank::Passing && heading->rank != Rank::Barring)
                posts.append({heading, &line, false, troops});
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
            // With no troops, "Turn 3" heads a part of the story.
            if (!post.hasTroops && !heading.stated && heading.name.startsWith(u"Turn ", Qt::CaseInsensitive))
                heading.rank = Rank::Passing;
            if (heading.rank == Rank::Army) {
                m_army = &post;
                m_divided = false;
            }
            m_divided = m_divided || heading.rank == Rank::Division;
        }
        for (qsizetype place = 1; place < m_posts.size(); ++place) {
            const auto isArmy = [this](qsizetype at) {
                return at == m_posts.size() || m_posts[at].heading->rank == Rank::Army;
            };
            Heading &heading = *m_posts[place].heading;
            if (heading.person && heading.rank == Rank::Division && isArmy(place - 1) && isArmy(place + 1)
                && !m_posts[place - 1].hasTroops)
                heading.rank = Rank::Commander;
        }
    }

private:
    Rank rankAt(qsizetype place) const
    {
        const Signpost &post = m_posts[place];
        const Signpost *next = place + 1 < m_posts.size() ? &m_posts[place + 1] : nullptr;
        if (m_army && m_army->heading->stated && !m_army->heading->name.isEmpty())
            return post.hasTroops ? Rank::Division : Rank::Passing;
        if (!post.hasTroops && post.heading->person && !post.heading->prose && m_army
            && (!m_army->hasTroops || !next) && !m_divided && !post.line->source->afterGap)
            return Rank::Commander;
        if (!post.hasTroops) {
            constexpr qsizetype furthestBelow = 5;
            const bool overDivisions =
                next && next->line - post.line <= furthestBelow
                && (next->heading->rank == Rank::Division
                    || (next->heading->rank == Rank::Unsure && next->hasTroops
                        && (m_twoLevels || next->heading->person) && !post.heading->person));
            return overDivisions && !(m_army && !m_army->hasTroops && !m_divided) ? Rank::Army
                                                                                  : Rank::Passing;
        }
        const CharacterDraft *leader = post.line->first<CharacterDraft>();
        if (!m_army || (leader && leader->character.general && m_army->line->first<CharacterDraft>()))
            return Rank::Army;
        constexpr qsizetype furthestFromArmy = 12;
        if (post.isInline && !m_army->isInline && m_posts.first().isInline
            && post.line - m_army->line > furthestFromArmy)
            return Rank::Army;
        const auto isSomebodys = [](const Signpost &each) {
            return each.heading->name.contains(u"'s ") || each.heading->name.contains(u"’s ");
        };
        if (m_divided && isSomebodys(post) && isSomebodys(m_posts[place - 1]) && !isSomebodys(*m_army))
            return Rank::Division;
        const auto hasColon = [](const Signpost &each) { return each.line->source->body.contains(u':'); };
        if (m_divided && hasColon(post) && hasColon(m_posts[place - 1]) && !hasColon(*m_army))
            return Rank::Division;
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

} // namespace

void chooseRanks(ParsedLines &lines)
{
    RankChooser(signpostsOf(lines)).choose();
}

} // namespace vaward::lists
