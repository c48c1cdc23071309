#include "model/lists/Counts.h"

#include "model/lists/Vocabulary.h"

namespace vaward::lists {
namespace {

const Token &tokenAt(const Tokens &tokens, qsizetype place)
{
    static const Token edge{.kind = Stop, .text = u"."};
    return place >= 0 && place < tokens.size() ? tokens[place] : edge;
}

void absorb(Token &token, const Token &next)
{
    token.text = QStringView(token.text.begin(), next.text.end());
}

/// Joins `next` to the words of a number that `token` has begun.
bool extendNumber(Token &token, const Token &next)
{
    if (token.isWord(u"half") && next.isWord(u"a")) {
        absorb(token, next);
        return true;
    }
    if (!next.is(Number) || !next.isSpelled())
        return false;
    const bool dozen = next.key == u"dozen";
    const bool noun =
        dozen
        || QStringList{"single", "lone", "solitary", "pair", "couple", "brace", "trio"}.contains(next.key);
    if (token.isWord(u"half") && dozen)
        token.value = next.value / 2;
    else if (token.has(WordRole::Article) && noun)
        token.value = next.value;
    else if (token.is(Number) && noun && token.value < 100)
        token.value *= next.value;
    else if (token.is(Number) && token.isSpelled() && token.value >= 20 && token.value % 10 == 0
             && next.value < 10)
        token.value += next.value;
    else
        return false;
    token.kind = Number;
    token.roles = {};
    absorb(token, next);
    return true;
}

/// Whether troops are named within a few words of `place`.
bool leadsToTroops(const Tokens &tokens, qsizetype place)
{
    constexpr WordRoles breaks = WordRole::Muster | WordRole::Vague | WordRole::Army | WordRole::Division
                                 | WordRole::Total | WordRole::Preposition | WordRole::Filler;
    for (qsizetype next = place + 1; next <= place + 4 && tokenAt(tokens, next).is(Word); ++next) {
        const Token &word = tokens[next];
        if (isType(word) || word.has(WordRole::Counter))
            return !tokenAt(tokens, next + 1).has(WordRole::Army | WordRole::Division);
        if (word.has(breaks) && !word.isWord(u"further"))
            return false;
    }
    return false;
}

/// The 2 of "Division 2:" and "turn 2".
bool isLabelNumber(const Tokens &tokens, qsizetype place)
{
    const Token &before = tokenAt(tokens, place - 1);
    const Token &after = tokenAt(tokens, place + 1);
    if (!before.is(Word) || before.term)
        return false;
    if (before.has(WordRole::Numbered)
        || (before.isWord(u"a") && tokenAt(tokens, place - 2).isWord(u"rolled")))
        return true;
    if (before.isWord(u"unit") && place > 1 && tokens[place - 2].has(WordRole::Preposition)
        && !after.is(Word))
        return true;
    if ((before.isWord(u"rolled") && after.is(Colon))
        || (before.isWord(u"of") && tokenAt(tokens, place - 2).isWord(u"roll") && after.isWord(u"gave")))
        return true;
    const bool names =
        before.has(WordRole::Division | WordRole::Army)
        || (place == 1
            && (before.has(WordRole::Counter) || before.isWord(u"scenario") || before.isWord(u"game")));
    return names && (after.is(Colon) || after.is(Dash) || after.is(Stop) || after.is(Bracket));
}

/// The 991 of "Maldon, 991", and any number that closes "Battle of Zama - 202".
bool datesName(const Tokens &tokens, qsizetype place)
{
    constexpr int longestTitle = 10;
    const Token &before = tokenAt(tokens, place - 1);
    const Token &after = tokenAt(tokens, place + 1);
    if (place > longestTitle || !(after.is(Stop) || after.is(Colon) || after.is(Dash) || after.is(Bracket)))
        return false;
    const bool marked = before.is(Comma) || before.is(Dash) || before.isWord(u"in");
    const Token &name = tokenAt(tokens, place - (marked ? 2 : 1));
    if (!name.is(Word) || !name.text.front().isUpper() || name.has(WordRole::Total)
        || hasType(tokens.first(place)))
        return false;
    const qsizetype first = tokens.first().isWord(u"the") ? 1 : 0;
    const bool battle = (tokens[first].isWord(u"battle") || tokens[first].isWord(u"siege"))
                        && tokenAt(tokens, first + 1).isWord(u"of");
    return battle || (mayBeYear(tokens[place]) && !before.is(Dash));
}

/// The place of the last token of a date that begins at `place`, such as "29 March 1644" or "May 878";
/// `place` itself where none does.
qsizetype endOfDate(const Tokens &tokens, qsizetype place)
{
    static const QStringList months{"january", "february", "march",     "april",   "may",      "june",
                                    "july",    "august",   "september", "october", "november", "december"};
    const bool day = tokens[place].is(Number) || tokens[place].isWord(u"nth");
    const qsizetype at = place + (day ? 1 : 0);
    const Token &month = tokenAt(tokens, at);
    if (!month.is(Word) || month.term || !month.text.front().isUpper() || !months.contains(month.key))
        return place;
    if (mayBeYear(tokenAt(tokens, at + 1)) && !tokenAt(tokens, at + 2).term)
        return at + 1;
    return tokenAt(tokens, at + 1).is(Word) ? place : at;
}

bool isYear(const Tokens &tokens, qsizetype place)
{
    const Token &number = tokens[place];
    const Token &before = tokenAt(tokens, place - 1);
    const Token &after = tokenAt(tokens, place + 1);
    const auto isEra = [](const Token &word) {
        return word.isWord(u"ad") || word.isWord(u"bc") || word.isWord(u"bce");
    };
    if (isEra(before) || isEra(after) || datesName(tokens, place))
        return true;
    const bool counts = before.is(Times) || after.is(Times) || after.has(WordRole::Counter) || after.term
                        || before.term || (place == 0 && after.is(Word));
    return number.text.size() == 4 && number.value > 1000 && number.value < 2100 && !counts;
}

/// The "field" of "I field 3 knights" and the "would" of "it would be 3 knights".
bool introducesCount(const Tokens &tokens, qsizetype place)
{
    static const QStringList verbs{"field", "run", "use", "deploy", "muster"};
    const Token &word = tokens[place];
    const Token &after = tokenAt(tokens, place + 1);
    if (word.isWord(u"would"))
        return (after.isWord(u"be") || after.isWord(u"have")) && tokenAt(tokens, place + 2).is(Number);
    return word.is(Word) && !word.term && after.is(Number) && place > 0 && word.text.front().isLower()
           && verbs.contains(word.key);
}

/// The "attack" of "3 knights to attack the village" and the "dice" of "the dice gave the Picts 3 warband".
bool onlyLooksLikeRules(const Tokens &tokens, qsizetype place)
{
    const Token &word = tokens[place];
    if (word.isWord(u"attack") || word.isWord(u"fight"))
        return tokenAt(tokens, place - 1).isWord(u"to");
    return (word.isWord(u"dice") || word.isWord(u"roll"))
           && (tokenAt(tokens, place + 1).isWord(u"gave") || tokenAt(tokens, place + 3).isWord(u"gave"));
}

Tokens withSpelledNumbers(const Tokens &tokens)
{
    Tokens joined;
    joined.reserve(tokens.size());
    for (const Token &token : tokens) {
        if (joined.isEmpty() || !extendNumber(joined.last(), token))
            joined.append(token);
    }
    return joined;
}

} // namespace

bool mayBeYear(const Token &number)
{
    return number.is(Number) && number.value >= 300 && number.value < 2100;
}

Tokens withCounts(const Tokens &tokens)
{
    const Tokens source = withSpelledNumbers(tokens);
    Tokens result;
    result.reserve(source.size());
    for (qsizetype place = 0; place < source.size(); ++place) {
        Token token = source[place];
        const Token &before = tokenAt(source, place - 1);
        const Token &after = tokenAt(source, place + 1);
        if (const qsizetype end = endOfDate(source, place); end > place) {
            token.kind = Aside;
            token.roles = {};
            absorb(token, source[end]);
            place = end;
        } else if ((token.is(Number) || token.is(Aside)) && !after.term
                   && after.has(WordRole::Measure | WordRole::Figures)) {
            token.kind = Aside;
            token.roles = after.roles & (WordRole::Figures | WordRole::Division);
            absorb(token, source[place + 1]);
            ++place;
        } else if (token.is(Number) && (isLabelNumber(source, place) || isYear(source, place))) {
            token.kind = Aside;
        } else if (introducesCount(source, place)) {
            token.roles = WordRole::Muster;
        } else if (token.isWord(u"left") && isType(before) && tokenAt(source, place - 3).has(WordRole::Muster)
                   && !after.has(WordRole::Division)) {
            // "They had 2 infantry left."
            token.roles = WordRole::NotAList;
        } else if (onlyLooksLikeRules(source, place)) {
            token.roles = {};
        } else if (token.is(Times) && !before.is(Number) && !after.is(Number)) {
            if (token.key.isEmpty())
                continue;
            token.kind = Word;
        } else if ((token.has(WordRole::Article) || token.isWord(u"no")) && leadsToTroops(source, place)
                   && !before.isWord(u"in") && !before.isWord(u"on") && !before.isWord(u"as")
                   && !before.is(Number)) {
            token.value = token.has(WordRole::Article) ? 1 : 0;
            token.kind = Number;
            token.roles = WordRole::Article;
        }
        result.append(token);
    }
    return result;
}

} // namespace vaward::lists
