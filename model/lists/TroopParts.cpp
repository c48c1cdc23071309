#include "model/lists/TroopParts.h"

#include "model/lists/TroopWords.h"

namespace vaward::lists {
namespace {

void appendPart(QList<TroopPart> &parts, const Tokens &tokens, bool bracketed)
{
    if (!trimmed(tokens, smallWords).isEmpty())
        parts.append({trimmed(tokens), bracketed});
}

/// One stretch between dashes, with its brackets and quotations as parts after it.
void appendStretch(QList<TroopPart> &parts, const Tokens &stretch, const Vocabulary &vocabulary)
{
    Tokens words;
    QList<TroopPart> extras;
    for (const Token &token : stretch) {
        if (token.is(Bracket)) {
            for (const Tokens &inner : splitAt(vocabulary.read(token.inside()), {Comma, Dash}))
                appendPart(extras, inner, true);
        } else if (token.is(Quoted)) {
            extras.append({.tokens = {token}, .quoted = true});
        } else if (token.is(Aside) && !words.isEmpty() && !words.last().has(WordRole::Preposition)
                   && hasType(words)) {
            extras.append({{token}, true});
        } else {
            words.append(token);
        }
    }
    const qsizetype tail = tailStart(words);
    appendPart(parts, words.first(tail), false);
    Tokens after = words.sliced(tail);
    if (after.size() > 1 && areOnlyTags(after.sliced(1)) && !after.first().isWord(u"without"))
        after.removeFirst();
    appendPart(parts, after, true);
    parts += extras;
}

} // namespace

QList<TroopPart> troopParts(const Tokens &tokens, const Vocabulary &vocabulary)
{
    const QList<Tokens> stretches = splitAt(tokens, {Dash, Colon});
    const auto namesType = [](Tokens stretch) {
        stretch.removeIf([](const Token &token) { return token.is(Bracket); });
        return arePlainType(stretch) && !areOnlyTags(stretch);
    };
    qsizetype typed = stretches.size() - 1;
    while (typed > 0 && !namesType(stretches[typed]))
        --typed;

    QList<TroopPart> parts;
    for (qsizetype place = 0; place < stretches.size(); ++place) {
        if (place < typed) {
            parts.append({.tokens = stretches[place],
                          .quoted = stretches[place].size() == 1 && stretches[place][0].is(Quoted)});
            continue;
        }
        for (const Tokens &stretch : splitAt(stretches[place], {Comma}))
            appendStretch(parts, stretch, vocabulary);
    }
    return parts;
}

qsizetype tailStart(const Tokens &tokens)
{
    const auto firstType = std::ranges::find_if(tokens, isType);
    qsizetype place = firstType == tokens.end() ? 1 : firstType - tokens.begin() + 1;
    while (place < tokens.size() && (tokens[place].term || !tokens[place].has(WordRole::Preposition)))
        ++place;
    return std::min(place, tokens.size());
}

} // namespace vaward::lists
