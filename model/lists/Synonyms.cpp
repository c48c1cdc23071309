#include "model/lists/Synonyms.h"

namespace vaward::lists {
namespace {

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
    return word.key.size() >= shortestWord && !word.has(WordRole::Broad) && !isShortFor(word.key, name)
           && !name.contains(word.key.first(shortestWord));
}

} // namespace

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
