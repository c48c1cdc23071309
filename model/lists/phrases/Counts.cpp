#include "model/lists/phrases/Counts.h"

#include "model/lists/phrases/Pattern.h"
#include "model/lists/words/WordFiles.h"

namespace vaward::lists {
namespace {

Token joinedAs(const QString &sorts, const Tokens &parts)
{
    Token token{.text = QStringView(parts.first().text.begin(), parts.last().text.end())};
    for (const QString &name : sorts.split(u'|'))
        token.sorts |= sortNamed(name);
    if (token.has(is::After))
        token.sorts |= sortsOf(parts) & is::Year;
    token.sorts |= token.has(is::Name) ? Sorts(is::Noun) : 0;
    token.key = parts.size() == 1 && token.has(is::Word) ? parts.first().key : QString();
    token.value =
        parts.value(placeOf(parts, is::Number | is::Aside), {.value = has(parts, is::Article)}).value;
    if (has(parts, is::Code)) {
        token.value = 0;
        for (const Token &code : parts)
            token.value = std::min(token.value + (code.has(is::Code) ? code.value : 0), 1'000'000'000);
    }
    token.form = parts.first().has(is::Article) && !has(parts, is::Counter) ? CountForm::Article
                 : has(parts, is::Counter | is::Code)                       ? CountForm::Sure
                 : has(parts, is::Times)                                    ? CountForm::Marked
                                                                            : CountForm::Bare;
    return token;
}

Tokens rewritten(const Tokens &tokens, const QString &table, const Token &start)
{
    const QList<Pattern> &patterns = patternTable(table);
    Tokens result;
    for (qsizetype place = 0; place < tokens.size();) {
        std::optional<Match> match;
        for (qsizetype row = 0; row < patterns.size() && !match; ++row)
            match = patterns[row].matchAt(tokens, place, result.isEmpty() ? start : result.last());
        result.append(match ? joinedAs(match->action(), match->all()) : tokens[place]);
        place = match ? match->end : place + 1;
    }
    return result;
}

Tokens withNumbersTold(const Tokens &tokens, const Token &start)
{
    if (!has(tokens,
             is::Number | is::Odd | is::Aside | is::Code | is::Article | is::Vague | is::Denial | is::Joiner))
        return tokens;
    return rewritten(rewritten(tokens, QStringLiteral("asides"), start), QStringLiteral("counts"), start);
}

} // namespace

Tokens tokensInside(const Token &bracket, const Vocabulary &vocabulary)
{
    return withNumbersTold(vocabulary.read(bracket.inside()), {is::Open});
}

Tokens withCounts(const Tokens &sentence, const Vocabulary &vocabulary)
{
    const Tokens told = withNumbersTold(sentence, {is::Start});
    const bool ofSeveral = countOf(told, is::Count) > 1;
    const auto isOfUnits = [ofSeveral](const Token &count) {
        return count.has(is::Before) ? count.form != CountForm::Article && !count.has(is::Odd | is::Figures)
                                     : ofSeveral && count.has(is::After) && count.text.contains(u"units");
    };
    Tokens tokens;
    for (Token token : told) {
        const Tokens inner = token.has(is::Bracket) ? tokensInside(token, vocabulary) : Tokens();
        if (std::ranges::any_of(inner, isOfUnits)) {
            tokens << Token{is::Open, token.text.first(1)} << inner << Token{is::Close, token.text.last(1)};
            continue;
        }
        const Tokens numbers = trimmed(inner, is::Aside);
        if (numbers.size() == 1 && numbers.first().has(is::After))
            token = {is::Bracket | is::Size | (numbers[0].sorts & is::Year),
                     token.text,
                     {},
                     numbers[0].value,
                     numbers[0].form};
        tokens.append(token);
    }
    return tokens;
}

} // namespace vaward::lists
