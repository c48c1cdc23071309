#include "model/lists/phrases/Headings.h"

#include "model/lists/phrases/Characters.h"
#include "model/lists/phrases/Pattern.h"
#include "model/lists/phrases/TroopWords.h"

namespace vaward::lists {
namespace {

Heading headingNamed(Tokens name)
{
    while (!name.isEmpty() && name.first().has(is::Filler | is::Versus) && name.first().key != u"the")
        name.removeFirst();
    Heading heading{
        .name = textOf(name), .words = textOf(name), .sorts = sortsOf(name), .person = isPerson(name)};
    heading.generic = (arePlainType(name) && !has(name, is::Side))
                      || (has(name, is::Army) && trimmed(name, is::Army | is::Filler).isEmpty()
                          && !hasKey(name, u"opponent") && !hasKey(name, u"enemy"));
    const qsizetype part = placeOf(name, is::Place | is::Division | is::Broad);
    const Tokens side = name.first(part > 0 && name[part - 1].key == u"nth" ? part - 1 : part);
    if (part < name.size() && has(side, is::Name) && !has(side, is::Possessive | is::Title | is::Tag)
        && side.last().text.size() > 2 && has(name, is::Place | is::Side))
        heading.side = textOf(side);
    return heading;
}

/// "Olaf the Stout (hero)" out of "Olaf the Stout (hero) marched north".
Tokens leaderIn(const Tokens &words)
{
    const qsizetype end = std::ranges::find_if_not(words,
                                                   [](const Token &word) {
                                                       return word.has(is::Name | is::Particle | is::Role
                                                                       | is::Title | is::Bracket | is::Filler)
                                                              && !word.has(is::Muster);
                                                   })
                          - words.begin();
    return trimmed(words.first(end));
}

/// Takes the leader off `name`.
Clauses takeLeader(Tokens &name, const Vocabulary &vocabulary)
{
    const auto isOwnName = [&](const Token &word) {
        return word.has(is::Name) && !word.has(is::Role | is::Side | is::Tag) && !vocabulary.power(word.text);
    };
    for (const Pattern &pattern : patternTable(QStringLiteral("leader"))) {
        const std::optional<Match> match = name.isEmpty() ? std::nullopt : pattern.matchAt(name, 0, {});
        if (!match)
            continue;
        Tokens who = (*match)[u"who"];
        if (match->action() == u"bracket")
            who = vocabulary.read(who.first().inside());
        const bool led = !who.isEmpty() && who.first().has(is::Leading);
        const bool known = match->action() == u"led" || led || (isPerson(who) && who.size() > 1)
                           || (has(name, is::Place | is::Division) && !has(name, is::Type)
                               && !has(who, is::Tag | is::Side | is::Division));
        who = who.mid(led ? 1 : 0);
        if (Clauses leader = readCharacters(who, vocabulary,
                                            known && has(who, is::Name | is::Role) && !has(who, is::Type));
            !leader.isEmpty()
            && (known || std::ranges::any_of(who.first(placeOf(who, is::Comma)), isOwnName))) {
            name = (*match)[u"name"];
            return leader;
        }
    }
    return {};
}

} // namespace

bool isProse(const Tokens &words)
{
    constexpr int longestName = 12;
    const auto isVerb = [](const Token &word) {
        return word.has(is::Muster | is::Verb | is::Story) && word.text.front().isLower();
    };
    return words.size() > Pattern::longestMatch || has(words, is::Pronoun)
           || std::ranges::any_of(words, isVerb) || countOf(words, is::Word) > longestName
           || (!has(words, is::Type)
               && countOf(words, is::Word) - countOf(words, is::Name) > longestName / 2);
}

Clauses readLabel(const Tokens &words, const Vocabulary &vocabulary)
{
    Tokens name = trimmed(words);
    Token number;
    if (const qsizetype place = placeOf(name, is::After | is::Size); place < name.size())
        number = name[place];
    if (!name.isEmpty() && name.last().has(is::After | is::Size))
        name = trimmed(name.first(name.size() - 1));
    const Clauses leader = takeLeader(name, vocabulary);
    QStringList notes;
    // The rest of "Carthage - Hannibal" may be a leader, and a note says so.
    if (const qsizetype dash = placeOf(name, is::Dash);
        has(name.first(dash), is::Side | is::Army) && has(name.sliced(dash), is::Name)
        && !has(name.sliced(dash), is::Side | is::Army | is::Type | is::Place | is::Division | is::Caption)) {
        notes.append(textOf(name.sliced(dash + 1)));
        name.resize(dash);
    }
    for (; name.size() > 1 && name.last().has(is::Bracket | is::After | is::Aside)
           && !name.last().has(is::Division);
         name = trimmed(name.first(name.size() - 1))) {
        if (!name.last().has(is::After | is::Size))
            notes.prepend(
                (name.last().has(is::Bracket) ? name.last().inside() : name.last().text).toString());
    }
    Heading heading = headingNamed(name);
    heading.notes = notes.join("; ");
    heading.colon = !words.isEmpty() && words.last().has(is::Colon);
    if (!words.isEmpty() && words.first().has(is::Versus))
        heading.owner = Heading::Owner::Enemy;
    else if (has(name, is::Versus) || has(words, is::Caption | is::Total)
             || (has(name, is::Aside) && !has(name, is::Word | is::Division)))
        heading.sorts |= is::Caption;
    if (number.has(is::Year))
        heading.year = number.value;
    else if (number.sorts && !(heading.sorts & is::Caption))
        heading.total = number.value;
    return Clauses{heading} + leader;
}

Clauses readSubject(const Tokens &words, const Vocabulary &vocabulary, Tokens &unused)
{
    unused = words;
    const auto take = [&](const Tokens &used) {
        unused.removeIf([&](const Token &word) {
            return !used.isEmpty() && word.text.begin() >= used.first().text.begin()
                   && word.text.end() <= used.last().text.end();
        });
        return used;
    };
    const std::optional<Match> place = findPattern(QStringLiteral("place"), words);
    const Tokens division = take(place ? (*place)[u"name"] : Tokens());
    const qsizetype leading = placeOf(words, is::Leading);
    Tokens leader = take(leaderIn(words.mid(leading + 1)));
    for (Token &bracket : unused) {
        const Tokens inner =
            bracket.has(is::Bracket) ? trimmed(vocabulary.read(bracket.inside()), is::Side) : Tokens();
        if (leader.isEmpty() && isPerson(inner))
            leader = inner;
        else if (has(inner, is::Name | is::Role | is::Type | is::Number))
            bracket.sorts |= is::Noun | is::Name;
    }
    Tokens rest = words;
    for (Token &word : rest) {
        if (std::ranges::none_of(unused,
                                 [&](const Token &other) { return other.text.begin() == word.text.begin(); }))
            word = {is::Comma, word.text};
    }
    const std::optional<Match> subject = findPattern(QStringLiteral("subject"), rest);
    Heading heading = headingNamed(take(subject ? (*subject)[u"name"] : Tokens()));
    if (const Tokens owner = subject ? (*subject)[u"owner"] : Tokens(); !owner.isEmpty())
        heading.owner = owner.first().key == u"he" ? Heading::Owner::Other : Heading::Owner::Writer;
    if (has(words, is::Versus))
        heading.owner = Heading::Owner::Enemy;
    heading.prose = true;
    heading.told = !has(words, is::Muster | is::Versus | is::Colon);
    heading.also = hasKey(words, u"also");
    heading.colon = !words.isEmpty() && words.last().has(is::Colon);
    heading.side.clear();
    unused.removeIf(
        [](const Token &word) { return !word.has(is::Noun | is::Verb | is::Story | is::Odd | is::Vague); });

    Clauses clauses;
    const bool named = !heading.name.isEmpty() || heading.owner != Heading::Owner::Named;
    if (named)
        clauses.append(heading);
    const Clauses character = readCharacters(leader, vocabulary, true);
    clauses += named ? character : Clauses();
    if (!division.isEmpty())
        clauses.append(Heading{
            .role = LineRole::Division, .name = textOf(division), .words = textOf(division), .prose = true});
    return named ? clauses : clauses + character;
}

} // namespace vaward::lists
