#include "model/lists/phrases/Sentence.h"

#include "model/lists/phrases/Characters.h"
#include "model/lists/phrases/Headings.h"
#include "model/lists/phrases/Items.h"
#include "model/lists/phrases/Pattern.h"
#include "model/lists/phrases/TroopWords.h"
#include "rules/base/Tr.h"

#include <QHash>

namespace vaward::lists {
namespace {

/// Has an action for each kind of row. One that returns false declines the match.
class SentenceReader
{
public:
    SentenceReader(const Tokens &tokens, const Vocabulary &vocabulary, QStringList &doubts)
        : m_tokens(tokens), m_vocabulary(vocabulary), m_doubts(doubts),
          m_counted(has(tokens, is::Count | is::Size)), m_places(countOf(tokens, is::Place))
    {}

    Clauses read()
    {
        if (const std::optional<Match> bar = findPattern(QStringLiteral("bars"), m_tokens))
            m_bar =
                bar->action() == u"groups"
                    ? Tr::tr("The counts may be of each division or of all. List each division by itself.")
                : bar->action() == u"owner"
                    ? Tr::tr("It is not clear whose units these are.")
                    : Tr::tr("It is not clear what “%1” counts.").arg(textOf(bar->all()));
        while (m_at < m_tokens.size()) {
            if (!(!m_counted && m_items.isEmpty() && takeRowOf(QStringLiteral("uncounted")))
                && !takeRowOf(QStringLiteral("sentence")))
                leaveOver();
        }
        Clauses clauses = withItems(m_clauses, m_items, m_vocabulary, m_doubts);
        if (!m_bar.isEmpty()) {
            clauses.removeIf([](const Clause &clause) { return !std::holds_alternative<Units>(clause); });
            for (Units *units : allOf<Units>(clauses))
                units->withheld = m_bar;
        }
        return clauses.isEmpty() && !m_bar.isEmpty() ? Clauses{Fault{m_bar}} : clauses;
    }

private:
    bool takeRowOf(const QString &table)
    {
        using Self = SentenceReader;
        static const QHash<QString, bool (Self::*)(const Match &)> actions{
            {"total", &Self::total},
            {"breakPoint", &Self::total},
            {"sum", &Self::total},
            {"breakdown", &Self::breakdown},
            {"escort", &Self::escort},
            {"placeAfter", &Self::headingAfter},
            {"armyAfter", &Self::headingAfter},
            {"grouped", &Self::grouped},
            {"traits", &Self::describe},
            {"describe", &Self::describe},
            {"retype", &Self::describe},
            {"tail", &Self::describe},
            {"size", &Self::describe},
            {"character", &Self::character},
            {"label", &Self::label},
            {"lead", &Self::lead},
            {"skip", &Self::skip}};
        for (const Pattern &pattern : patternTable(table)) {
            const std::optional<Match> match = pattern.matchAt(m_tokens, m_at, tokenBefore(m_tokens, m_at));
            if (match && (this->*actions.value(match->action(), &Self::units))(*match)) {
                m_at = match->end;
                return true;
            }
        }
        return false;
    }

    void leaveOver()
    {
        const qsizetype end = placeOf(m_tokens, is::Break, m_at + 1);
        const Tokens words = trimmed(m_tokens.sliced(m_at, end - m_at), is::Filler);
        m_at = end;
        if (!words.isEmpty())
            m_clauses.append(Fault{Tr::tr("It is not clear what “%1” says of the units.").arg(textOf(words)),
                                   {},
                                   textOf(words)});
    }

    /// The last units, where nothing stands between them and this place.
    Item *adjacent() { return !m_items.isEmpty() && m_itemEnd == m_at ? &m_items.last() : nullptr; }

    bool skip(const Match &match)
    {
        const Token &mark = m_tokens[match.start];
        if (mark.has(is::Close))
            m_parent = -1;
        m_inBracket = mark.has(is::Open) || (m_inBracket && !mark.has(is::Close));
        return !mark.has(is::Word) || !m_items.isEmpty();
    }

    bool total(const Match &match)
    {
        const Token count = match[u"count"].first();
        if (match.action() == u"sum" && count.form != CountForm::Sure
            && !(hasKey(match.all(), u"eq") && adjacent()))
            return false;
        m_clauses.append(Tally{count.value, match.action() == u"breakPoint", textOf(match.all())});
        return true;
    }

    bool breakdown(const Match &match)
    {
        if (!adjacent() || adjacent()->parent >= 0)
            return false;
        m_parent = m_items.size() - 1;
        m_toShare = m_items.last().count.value;
        m_onlyAlike = has(match.all(), is::Part) && !has(match.all(), is::Open);
        return true;
    }

    bool units(const Match &match)
    {
        const QString &action = match.action();
        Item item{.words = trimmed(match[u"words"]),
                  .count = match[u"count"].value(0, {.value = 1}),
                  .text =
                      QStringView(m_tokens[match.start].text.begin(), m_tokens[match.end - 1].text.end())};
        const bool typed = has(item.words, is::Type);
        if ((action == u"unknown" && (m_items.isEmpty() || m_inBracket))
            || (item.count.has(is::After | is::Size)
                && (item.words.isEmpty() || (!typed && (m_inBracket || isProse(item.words)))
                    || has(item.words, is::Muster))))
            return false;
        if (item.count.has(is::Part) && m_parent < 0 && !m_items.isEmpty() && m_items.last().parent < 0) {
            m_parent = m_items.size() - 1;
            m_toShare = m_items.last().count.value;
            m_onlyAlike = true;
        }
        if (m_parent >= 0 && (m_toShare <= 0 || (m_onlyAlike && typed && m_items.last().parent >= 0)))
            m_parent = -1;
        m_toShare -= m_parent >= 0 ? item.count.value : 0;
        item.parent = m_parent;
        item.kind = m_kind;
        item.place = m_clauses.size();
        item.listed =
            action == u"uncounted" || action == u"unknown" || action == u"each" || !m_items.isEmpty();
        if (!item.words.isEmpty() && tokenBefore(m_tokens, match.end).has(is::Noun)
            && !item.words.last().has(is::Type | is::Tag) && m_tokens.value(match.end).has(is::Before)
            && typed)
            m_doubts.append(Tr::tr("It is not clear whose units these are."));
        m_items.append(item);
        m_itemEnd = match.end;
        return true;
    }

    /// More words on the last units.
    bool describe(const Match &match)
    {
        Item *item = adjacent();
        const Tokens words = match[u"words"];
        if (!item
            || (match.action() == u"traits" && has(words, is::Type)
                && !mayBeTraitsOf(words, item->words, m_vocabulary))
            || (match.action() == u"retype" && m_counted && has(item->words, is::Type))
            || (match.action() == u"retype" && item->listed && !m_counted))
            return false;
        const Token verb = trimmed(words, is::Part).value(0);
        if (match.action() == u"tail" && verb.has(is::Muster | is::Story | is::Verb) && !m_led && m_counted)
            m_bar = remarkWith(verb);
        item->words += match.all();
        item->text = QStringView(item->text.begin(), m_tokens[match.end - 1].text.end());
        m_itemEnd = match.end;
        return true;
    }

    static QString remarkWith(const Token &word)
    {
        return Tr::tr("With “%1” in it, this reads like rules or a report, not a list of units.")
            .arg(word.text);
    }

    bool grouped(const Match &match)
    {
        if (!adjacent())
            return false;
        const QString words = textOf(match.all());
        m_clauses.append(Fault{Tr::tr("It is not clear what “%1” says of the units.").arg(words), {}, words});
        return true;
    }

    bool escort(const Match &match)
    {
        const Tokens who = match[u"who"];
        const bool leads = has(match[u"link"], is::Leading);
        Clauses found = m_items.isEmpty()
                            ? Clauses()
                            : readCharacters(who, m_vocabulary,
                                             isPerson(who)
                                                 || (!hasKey(match[u"link"], u"with") && has(who, is::Name)
                                                     && !has(who, is::Type | is::Tag | is::Counter)));
        // Where characters can act alone, to lead units is not to be part of one.
        const bool alone =
            leads && m_vocabulary.army().rules->characters.attachment == CharacterRules::Attachment::Either;
        for (CharacterDraft *draft : allOf<CharacterDraft>(found))
            draft->withLastUnits = !alone && !draft->withLastCharacter;
        m_clauses += found;
        if (!found.isEmpty() && adjacent())
            m_itemEnd = match.end;
        return !found.isEmpty();
    }

    bool character(const Match &match)
    {
        constexpr int mostAlike = 20;
        const Tokens who = match[u"who"];
        const Token count = match[u"count"].value(0, {.value = 1});
        Clauses found = readCharacters(
            who, m_vocabulary,
            isPerson(who) && !has(m_tokens.mid(match.end, 3), is::Muster | is::Leading | is::Part));
        if (found.isEmpty() || count.value > mostAlike || (count.value != 1 && !has(who, is::Role)))
            return false;
        for (CharacterDraft *draft : allOf<CharacterDraft>(found)) {
            draft->withLastUnits = m_parent >= 0 && !draft->withLastCharacter;
            if (!match[u"link"].isEmpty() && m_vocabulary.army().rules->characters.areAlwaysWithUnits())
                draft->unitName = m_tokens.mid(match.end, 6)
                                      .value(placeOf(m_tokens.mid(match.end, 6), is::Type))
                                      .text.toString();
        }
        // "Total: 4 units, 2 commanders" counts those above.
        const bool recounts =
            m_items.isEmpty() && !m_clauses.isEmpty() && std::holds_alternative<Tally>(m_clauses.last());
        for (int copy = 0; copy < count.value && !recounts; ++copy)
            m_clauses += found;
        m_led = true;
        return true;
    }

    bool headingAfter(const Match &match)
    {
        if (!adjacent())
            return false;
        const bool army = match.action() == u"armyAfter";
        const bool ofAll = army || (m_places > 1 && !m_placed);
        const qsizetype first = ofAll ? std::min(m_headed, m_items.size() - 1) : m_items.size() - 1;
        const QString name = textOf(match[u"name"]);
        m_items[first].heading = Heading{
            .role = army ? LineRole::Army : LineRole::Division, .name = name, .words = name, .prose = true};
        m_headed = m_items.size();
        return true;
    }

    void addHeadings(Clauses clauses, const Match &match)
    {
        if (const Tokens count = match[u"count"]; !count.isEmpty() && !count.first().has(is::Year)) {
            const QList<Heading *> headings = allOf<Heading>(clauses);
            if (headings.isEmpty())
                clauses.append(Tally{count.first().value, false, textOf(count)});
            else
                headings.last()->total = count.first().value;
        }
        for (const Heading *heading : allOf<Heading>(clauses)) {
            m_placed = heading->role == LineRole::Division;
            m_headed = m_items.size();
            m_parent = -1;
        }
        m_clauses += clauses;
        m_led = true;
    }

    bool label(const Match &match)
    {
        const Tokens name = trimmed(match[u"name"]);
        const bool typed = arePlainType(name);
        if (name.isEmpty() || (typed && !match[u"count"].isEmpty()))
            return false;
        if (isProse(name) || (!m_items.isEmpty() && name.first().has(is::Versus | is::Preposition)))
            return lead(match);
        m_kind = typed ? textOf(name) : QString();
        const Clauses character = readCharacters(name, m_vocabulary);
        const CharacterDraft *draft = firstOf<CharacterDraft>(character);
        Clauses clauses = draft && !draft->unsure ? character : readLabel(name, m_vocabulary);
        for (Heading *heading : allOf<Heading>(clauses))
            heading->colon = true;
        addHeadings(clauses, match);
        return true;
    }

    bool lead(const Match &match)
    {
        const Tokens words = match[u"name"] + (match.action() == u"label" ? match.all().last(1) : Tokens());
        Tokens unused;
        Clauses clauses = readSubject(words, m_vocabulary, unused);
        const Heading *subject = firstOf<Heading>(clauses);
        const qsizetype story = placeOf(words, is::Story);
        const Tokens opening = trimmed(words.first(placeOf(words, is::Tail)), is::Filler);
        if (has(words, is::Barring))
            m_bar = remarkWith(words[placeOf(words, is::Barring)]);
        else if (story < words.size() && !has(words.sliced(story), is::Muster | is::Colon)
                 && !hasKey(words.sliced(story), u"with"))
            m_bar = remarkWith(words[story]);
        else if (arePlainType(opening)
                 || (opening.size() == 1 && has(opening, is::Role) && has(words, is::Attach)))
            m_bar = remarkWith(opening.first());
        else if (has(words, is::Each) && (!subject || subject->generic))
            m_doubts.append(Tr::tr("This makes one army; duplicate it for the other side."));
        else if (has(unused, is::Name | is::Type | is::Role | is::Story | is::Vague | is::Odd)
                 || (!unused.isEmpty() && (!subject || subject->told)))
            m_doubts.append(Tr::tr("“%1” is left over.").arg(textOf(unused)));
        addHeadings(clauses, match);
        return true;
    }

    const Tokens &m_tokens;
    const Vocabulary &m_vocabulary;
    QStringList &m_doubts;
    const bool m_counted;
    const qsizetype m_places;
    qsizetype m_at = 0;
    /// All but the units, which are among the items.
    Clauses m_clauses;
    QList<Item> m_items;
    qsizetype m_itemEnd = -1;
    /// Why the sentence is no list.
    QString m_bar;
    /// The words of a label that is a type.
    QString m_kind;
    /// The item that is being broken down, and how many of its units are not yet accounted for.
    qsizetype m_parent = -1;
    qint64 m_toShare = 0;
    bool m_onlyAlike = false;
    /// The first item under the last heading, and whether that was a place.
    qsizetype m_headed = 0;
    bool m_placed = false;
    bool m_led = false;
    bool m_inBracket = false;
};

} // namespace

Clauses readSentence(const Tokens &tokens, const Vocabulary &vocabulary, QStringList &doubts)
{
    return SentenceReader(tokens, vocabulary, doubts).read();
}

} // namespace vaward::lists
