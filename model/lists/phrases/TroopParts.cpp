#include "model/lists/phrases/TroopParts.h"

#include "model/lists/phrases/Counts.h"
#include "model/lists/phrases/TroopWords.h"

namespace vaward::lists {
namespace {

void appendPart(QList<TroopPart> &parts, const Tokens &tokens, bool bracketed)
{
    if (!trimmed(tokens, is::Small).isEmpty())
        parts.append({trimmed(tokens), bracketed});
}

/// One stretch between dashes, with its brackets and quotations as parts after it.
void appendStretch(QList<TroopPart> &parts, const Tokens &stretch, const Vocabulary &vocabulary)
{
    Tokens words;
    QList<TroopPart> extras;
    for (const Token &token : stretch) {
        if (token.has(is::Bracket)) {
            for (const Tokens &inner : splitAt(tokensInside(token, vocabulary), is::Comma | is::Dash))
                appendPart(extras, inner, true);
        } else if (token.has(is::Quoted)) {
            extras.append({.tokens = {token}, .quoted = true});
        } else if (token.has(is::Aside) && !words.isEmpty() && !words.last().has(is::Preposition)
                   && has(words, is::Type)) {
            extras.append({{token}, true});
        } else {
            words.append(token);
        }
    }
    const qsizetype tail = placeOf(words, is::Tail, has(words, is::Type) ? placeOf(words, is::Type) + 1 : 1);
    appendPart(parts, words.first(tail), false);
    Tokens after = words.sliced(tail);
    if (after.size() > 1 && areOnlyTags(after.sliced(1)) && after.first().key != u"without")
        after.removeFirst();
    appendPart(parts, after, true);
    parts += extras;
}

/// A short word with one letter changed is as likely another word: "hordes" are not "horse".
bool mayBeAnotherWord(const QString &key, const QString &stem)
{
    return key.size() <= 5 && key.size() == stem.size() && !std::ranges::is_permutation(key, stem);
}

/// Whether the letters of `word` come in `name` in that order, as those of "knt" do in "knight".
bool isShortFor(const QString &word, const QString &name)
{
    qsizetype found = 0;
    for (const QChar letter : name)
        found += found < word.size() && word[found] == letter;
    return found == word.size();
}

bool saysMoreThan(const Token &word, const QString &name)
{
    constexpr int shortestWord = 4;
    return word.key.size() >= shortestWord && !word.has(is::Broad) && !isShortFor(word.key, name)
           && !name.contains(word.key.first(shortestWord));
}

} // namespace

QList<TroopPart> troopParts(const Tokens &tokens, const Vocabulary &vocabulary)
{
    const QList<Tokens> stretches = splitAt(tokens, is::Dash | is::Colon);
    const auto namesType = [](Tokens stretch) {
        stretch.removeIf([](const Token &token) { return token.has(is::Bracket); });
        return arePlainType(stretch) && !areOnlyTags(stretch);
    };
    qsizetype typed = stretches.size() - 1;
    while (typed > 0 && !namesType(stretches[typed]))
        --typed;

    QList<TroopPart> parts;
    for (qsizetype place = 0; place < stretches.size(); ++place) {
        if (place < typed) {
            parts.append({.tokens = stretches[place],
                          .quoted = stretches[place].size() == 1 && stretches[place][0].has(is::Quoted)});
            continue;
        }
        for (const Tokens &stretch : splitAt(stretches[place], is::Comma))
            appendStretch(parts, stretch, vocabulary);
    }
    return parts;
}

QString Slip::mend(QString text) const
{
    QString word = typed.isUpper() ? meant.toUpper() : meant;
    if (typed.front().isUpper())
        word.front() = word.front().toUpper();
    const qsizetype place = text.indexOf(typed);
    return place < 0 ? text : text.replace(place, typed.size(), word);
}

QList<Slip> correctSlips(QList<TroopPart> &parts, const Vocabulary &vocabulary)
{
    QList<Slip> slips;
    for (TroopPart &part : parts) {
        for (Token &token : part.tokens) {
            if ((token.sorts & ~is::Name) != (is::Word | is::Noun))
                continue;
            const QString meant = vocabulary.corrected(token);
            const QString stem = keyOf(meant);
            if (stem.isEmpty() || mayBeAnotherWord(token.key, stem))
                continue;
            slips.append({token.text.toString(), meant, stem.startsWith(token.key)});
            token.key = stem;
        }
        part.tokens = vocabulary.withTerms(part.tokens);
    }
    return slips;
}

QString synonymIn(const Tokens &words, const UnitType &type, const Vocabulary &vocabulary)
{
    const QString name = keyOf(type.name.source);
    for (const Token &token : words) {
        // A word that is a trait too is kept as the trait.
        const Term *term = isType(token) ? vocabulary.term(token.key) : nullptr;
        if (!term || term->certain || !term->tags.isEmpty() || !term->types.contains(type.id))
            continue;
        Tokens spelled = splitIntoTokens(token.text);
        if (spelled.size() == 1)
            spelled.first().key = token.key;
        const auto saysMore = [&](const Token &word) { return saysMoreThan(word, name); };
        if (!token.text.contains(u'/') && std::ranges::any_of(spelled, saysMore))
            return textOf(
                {*std::ranges::find_if(words, isType), *std::find_if(words.rbegin(), words.rend(), isType)});
    }
    return {};
}

} // namespace vaward::lists
