#include "model/lists/Leads.h"

#include "model/lists/CharacterPhrase.h"
#include "model/lists/Counts.h"
#include "model/lists/PlainNames.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

constexpr WordRoles linkingWords = WordRole::Filler | WordRole::Preposition | WordRole::Muster
                                   | WordRole::Versus | WordRole::Part | WordRole::Each | WordRole::Total;

/// "The forces involved" speaks of all sides, and "The forces of Mercia" of one.
bool speaksOfAllSides(const Tokens &subject)
{
    static const QStringList plurals{"forces", "armies", "sides"};
    return plurals.contains(folded(subject.first().text))
           && std::ranges::none_of(subject, [](const Token &word) { return word.isWord(u"of"); });
}

Heading::Rank rankOfSubject(const Tokens &subject)
{
    using enum Heading::Rank;
    const QString key = keyOf(textOf(subject));
    const auto isWord = [&](QStringView word) {
        return std::ranges::any_of(subject, [&](const Token &token) { return token.isWord(word); });
    };
    if (hasRole(subject.size() <= 3 ? subject : subject.first(1), WordRole::NotAList)
        && !hasRole(subject, WordRole::Army | WordRole::Division))
        return Barring;
    if (key.contains(u"battleof") || key.contains(u"ofbattle") || isWord(u"list") || isWord(u"scenario")
        || key.endsWith(u"oob") || arePlainType(subject)
        || (areOnlyTags(subject) && !hasRole(splitIntoTokens(textOf(subject)), WordRole::Colour))
        || trimmed(subject, WordRole::Counter | WordRole::Filler | WordRole::Commander).isEmpty()
        || hasKind(subject, {Code}) || (subject.size() <= 2 && speaksOfAllSides(subject)))
        return Passing;
    if ((hasRole(subject, WordRole::Division) || key == u"nth" || key.contains(u"ontable")
         || isWord(u"arriving") || isWord(u"turn"))
        && !(hasRole(subject, WordRole::Army) && isWord(u"main")))
        return Division;
    return hasRole(subject, WordRole::Army) && !textOf(subject).endsWith(u"ies", Qt::CaseInsensitive)
               ? Army
               : Unsure;
}

class LeadReader
{
public:
    explicit LeadReader(const Vocabulary &vocabulary) : m_vocabulary(vocabulary) {}

    QList<Clause> read(const Tokens &lead)
    {
        for (const Tokens &stretch : splitAt(lead, {Colon, Dash, Comma}))
            readStretch(stretch);
        return m_clauses;
    }

private:
    Heading *lastHeading() { return m_heading < 0 ? nullptr : &std::get<Heading>(m_clauses[m_heading]); }

    void add(const Heading &heading)
    {
        m_heading = m_clauses.size();
        m_clauses.append(heading);
    }

    void addNote(const QString &text)
    {
        if (Heading *heading = lastHeading())
            heading->notes += (heading->notes.isEmpty() ? "" : "; ") + text;
    }

    /// The last words of "under Essex, poor commander".
    bool describeLeader(const Tokens &words)
    {
        CharacterDraft *leader = std::get_if<CharacterDraft>(&m_clauses.last());
        return leader && (isRoleOnly(words, m_vocabulary) || m_vocabulary.power(textOf(words)))
               && !hasKind(words, {Bracket}) && readCharacterDetails({textOf(words)}, m_vocabulary, *leader);
    }

    void readStretch(const Tokens &stretch)
    {
        const qsizetype leader = leaderStart(stretch);
        Tokens words = stretch.first(leader);
        if (std::exchange(m_afterLeader, false) && describeLeader(stretch))
            return;
        if (lastHeading() && leader == stretch.size() && !hasRole(words, WordRole::Muster)) {
            if (const std::optional<Clause> character = readCharacter(words, m_vocabulary))
                return m_clauses.append(*character);
            if (words.size() > 1 && words.last().is(Bracket) && !hasType(words)
                && !hasRole(words, WordRole::Army | WordRole::Division)
                && m_vocabulary.power(words.last().inside()))
                return m_clauses.append(draftOf(textOf(words.first(words.size() - 1)),
                                                {words.last().inside().toString()}, m_vocabulary, true));
            if (isPersonsName(words))
                return m_clauses.append(draftOf(textOf(trimmed(words)), {}, m_vocabulary, true));
        }
        words.removeIf([](const Token &token) { return token.is(Bracket); });
        const std::optional<PlacePhrase> place = placePhraseIn(words);
        if (place)
            words = place->start == 0 ? words.sliced(place->end) : words.first(place->start);
        if (!place || hasRole(words, WordRole::Muster | WordRole::Versus)
            || (!words.isEmpty() && words.last().text.front().isUpper()))
            readSubject(words);
        if (place)
            add({.rank = Heading::Rank::Division, .name = place->name});
        for (const Token &token : stretch.first(leader)) {
            if (token.is(Bracket))
                readBracket(token);
        }
        Tokens led = stretch.sliced(leader);
        const auto verb = std::find_if(led.begin() + std::min<qsizetype>(2, led.size()), led.end(),
                                       [](const Token &word) { return word.has(WordRole::Muster); });
        if (verb - led.begin() < attachmentStart(led))
            led.erase(verb, led.end());
        if (const std::optional<Clause> character = readCharacter(led, m_vocabulary)) {
            m_clauses.append(*character);
            m_afterLeader = true;
        }
    }

    void readSubject(Tokens words)
    {
        const auto verb = std::ranges::find_if(
            words, [](const Token &word) { return !word.term && word.has(WordRole::Muster); });
        const bool versus = !words.isEmpty() && words.first().has(WordRole::Versus);
        const bool hasVerb = verb != words.end();
        // "Here are the Scots".
        const Tokens object = trimmed(Tokens(verb, words.end()), linkingWords);
        const bool presents = verb != words.begin()
                              && (trimmed(Tokens(words.begin(), verb), WordRole::Filler).isEmpty()
                                  || (hasVerb && verb->isWord(u"gave")))
                              && !object.isEmpty() && object.size() <= 3
                              && object.first().text.front().isUpper();
        words = presents ? object : Tokens(words.begin(), verb);
        // "For this game the Scots had".
        const auto isThe = [](const Token &word) { return word.isWord(u"the"); };
        if (const auto the = std::find_if(words.rbegin(), words.rend(), isThe);
            the != words.rend() && (hasVerb || words.rend() - the > 2)
            && words.first().has(WordRole::Preposition))
            words = words.last(the - words.rbegin() + 1);
        const bool placeLabel = !hasVerb && words.size() > 1 && words.first().has(WordRole::Preposition)
                                && !trimmed(words, linkingWords).isEmpty()
                                && words.first().text.front().isUpper() && !words.first().isWord(u"for");
        const Tokens core = placeLabel ? trimmed(words) : trimmed(words, linkingWords);
        if ((core.size() == 1 && core.first().is(Aside)) || (hasVerb && hasRole(words, WordRole::Each)))
            return;
        const auto person =
            std::ranges::find_if(core, [](const Token &word) { return word.has(WordRole::Pronoun); });
        if (core.isEmpty() || person == core.begin() || (hasVerb && person == core.end() - 1)) {
            static const QStringList writers{"i", "im", "ive", "ill", "we", "weve"};
            const QString pronoun = core.isEmpty() ? QString() : person->key;
            using enum Heading::Owner;
            if (versus || !pronoun.isEmpty())
                add({.rank = Heading::Rank::Army,
                     .owner = versus                      ? Enemy
                              : writers.contains(pronoun) ? Writer
                                                          : Other});
            return;
        }
        const auto start = std::ranges::find_if(
            words, [&](const Token &word) { return word.text.begin() == core.first().text.begin(); });
        const bool article = start != words.begin() && (start - 1)->isWord(u"the");
        const Heading::Rank rank = rankOfSubject(core);
        const QString name = unquoted(
            textOf({article && rank != Heading::Rank::Division ? *(start - 1) : *start, core.last()}));
        if (lastHeading() && rank != Heading::Rank::Division && lastHeading()->rank != Heading::Rank::Passing)
            addNote(name);
        else
            add({.rank = versus ? Heading::Rank::Army : rank, .name = name, .person = isPersonsName(core)});
    }

    void readBracket(const Token &bracket)
    {
        const Tokens inner = m_vocabulary.read(bracket.inside());
        if (const std::optional<int> total = totalIn(bracket, m_vocabulary); total && lastHeading())
            lastHeading()->total = total;
        else if (const std::optional<Clause> character = readBracketedCharacter(bracket, m_vocabulary))
            m_clauses.append(*character);
        else if (hasType(inner) && hasKind(inner, {Number}))
            m_clauses.append(Doubt{Tr::tr("It is not clear what “%1” counts.").arg(bracket.inside())});
        else
            addNote(bracket.inside().toString());
    }

    const Vocabulary &m_vocabulary;
    QList<Clause> m_clauses;
    qsizetype m_heading = -1;
    bool m_afterLeader = false;
};

} // namespace

QList<Clause> readLead(const Tokens &lead, const Vocabulary &vocabulary)
{
    return LeadReader(vocabulary).read(lead);
}

std::optional<int> totalIn(const Token &bracket, const Vocabulary &vocabulary)
{
    const Tokens inner = vocabulary.read(bracket.inside());
    const qsizetype place = findKind(inner, {Number});
    if (place == inner.size() || hasType(inner) || hasRole(inner, WordRole::Each)
        || bracket.inside().startsWith(u'+') || (inner.size() == 1 && mayBeYear(inner.first())))
        return std::nullopt;
    const bool ofUnits = place + 1 < inner.size() && inner[place + 1].has(WordRole::Counter);
    return ofUnits || inner.size() == 1 || hasRole(inner, WordRole::Total) ? std::optional(inner[place].value)
                                                                           : std::nullopt;
}

std::optional<PlacePhrase> placePhraseIn(const Tokens &tokens)
{
    for (qsizetype start = 0; start < tokens.size(); ++start) {
        const Token &word = tokens[start];
        if (!word.isWord(u"on") && !word.isWord(u"in") && !word.isWord(u"at") && !word.isWord(u"to"))
            continue;
        qsizetype first = start + 1;
        while (first < tokens.size() && (tokens[first].has(WordRole::Filler) || tokens[first].isPossessive()))
            ++first;
        qsizetype end = first;
        while (end < tokens.size() && tokens[end].is(Word) && tokens[end].has(WordRole::Division))
            ++end;
        if (end > first && !tokens[first].isWord(u"battle") && !tokens[first].isWord(u"command"))
            return PlacePhrase{start, end, textOf(tokens.sliced(first, end - first))};
    }
    return std::nullopt;
}

} // namespace vaward::lists
