#include "model/lists/phrases/Characters.h"

#include "model/lists/phrases/CharacterDetails.h"
#include "model/lists/phrases/Pattern.h"
#include "model/lists/plain/PlainNames.h"
#include "model/lists/words/WordFiles.h"

#include <QRegularExpression>

namespace vaward::lists {
namespace {

bool isPlural(const Token &word)
{
    return !folded(word.text).endsWith(word.key) && word.text.size() > word.key.size();
}

QStringList detailsIn(const Tokens &tokens)
{
    QStringList details;
    for (const Tokens &stretch : splitAt(tokens, is::Comma | is::Dash | is::Colon)) {
        for (const Tokens &words : splitAt(stretch, is::Bracket))
            details.append(textOf(words));
        for (const Token &token : stretch)
            details += token.has(is::Bracket) ? splitOutsideQuotes(token.inside(), u';') : QStringList();
    }
    return details;
}

/// Whether one of them ends or begins with a role, or is a rank: "hero", "poor commander", "good", "+1".
bool saysCharacter(const QStringList &details, const Vocabulary &vocabulary)
{
    static const QRegularExpression bonus(R"(\A[-+−–]\d\z)");
    return std::ranges::any_of(details.join(u',').split(u','), [&](const QString &detail) {
        const Tokens words = trimmed(vocabulary.read(detail), is::Filler);
        const Tag *power = vocabulary.army().rules->tag(vocabulary.power(detail));
        return detail.trimmed().contains(bonus) || (power && power->kind == Tag::Kind::Rank)
               || (!words.isEmpty() && words.size() <= 4 && !has(words, is::Tail | is::Type)
                   && (words.first().has(is::Role) || words.last().has(is::Role)));
    });
}

/// "The Black Knight" may be somebody, as "Norman Knights" and "HC" may not.
bool mayBeSomebody(const Tokens &name)
{
    const auto isOfTroops = [&](const Token &word) {
        return word.has(is::Type)
               && (isPlural(word) || word.has(is::Broad) || !name.first().has(is::Title | is::Particle));
    };
    return countOf(name, is::Side) < name.size()
           && !has(name, is::Leading | is::Muster | is::Count | is::Counter)
           && (!has(name, is::Army | is::Division | is::Place)
               || (name.size() == 2 && name.last().has(is::Commander)))
           && std::ranges::none_of(name, isOfTroops);
}

Clause characterFrom(const Tokens &name, const Tokens &role, const QStringList &details,
                     const Vocabulary &vocabulary)
{
    const bool quoted = name.size() == 1 && name.first().has(is::Quoted | is::Bracket);
    CharacterDraft draft{.character = {.name = quoted ? name.first().inside().toString() : textOf(name)}};
    if (const Result<> read = readCharacterDetails(details, vocabulary, draft); !read)
        return Fault{read.error().message};
    Character &character = draft.character;
    const Tokens said = role + vocabulary.read(details.join(u' '));
    for (const Token &word : role + name) {
        if (word.has(is::Rank) && !character.rank)
            character.rank = word.term->rank;
        if (word.has(is::Type) && word.term->types.size() == 1 && !character.type
            && vocabulary.army().rules->characters.figures)
            character.type = word.term->types.first();
    }
    character.general =
        character.general || has(role, is::General) || (details.isEmpty() && has(name, is::General));
    const Sorts sorts = sortsOf(has(said, is::Role) ? said : name);
    draft.commander = draft.commander || character.general || !(sorts & is::Role)
                      || ((sorts & is::Commander) && !hasKey(said + name, u"character")
                          && !hasKey(said + name, u"personality"));
    return draft;
}

/// Without what follows "with".
std::optional<Clause> readCharacter(const Tokens &words, const Vocabulary &vocabulary, bool known)
{
    for (const Pattern &pattern : patternTable(QStringLiteral("character"))) {
        const std::optional<Match> match = words.isEmpty() ? std::nullopt : pattern.matchAt(words, 0, {});
        if (!match)
            continue;
        const Tokens name = (*match)[u"name"];
        const Tokens role = (*match)[u"role"];
        const QStringList details = detailsIn((*match)[u"details"]);
        if (match->action() == u"called") {
            const Tokens inner = vocabulary.read(name.first().inside());
            if (!inner.isEmpty() && inner.first().has(is::Name) && !has(inner, is::Type | is::Tag | is::Comma)
                && !vocabulary.power(name.first().inside()))
                return characterFrom(name, role, {}, vocabulary);
        } else if (match->action() == u"sure") {
            if (!role.isEmpty()
                || (mayBeSomebody(name) && saysCharacter(details, vocabulary)
                    && (!has(words.sliced(placeOf(words, is::Dash | is::Colon)), is::Type)
                        || hasKey(words, u"as"))))
                return characterFrom(name, role, details, vocabulary);
        } else if (const Token word = name.value(placeOf(name, is::Role));
                   word.has(is::Role) && mayBeSomebody(name) && !has(words.sliced(name.size()), is::Type)
                   && !(isPlural(word) && (name.size() > 1 || !details.isEmpty()))) {
            Clause character = characterFrom(name, {}, details, vocabulary);
            if (CharacterDraft *draft = std::get_if<CharacterDraft>(&character))
                draft->unsure = countOf(name, is::Noun) > countOf(name, is::Role)
                                && !word.has(is::General | is::Adventurer);
            return character;
        }
    }
    const qsizetype end = placeOf(words, is::Bracket | is::Dash, 1);
    if (!known || words.isEmpty())
        return std::nullopt;
    return characterFrom(trimmed(words.first(end), is::Article), {}, detailsIn(words.sliced(end)),
                         vocabulary);
}

} // namespace

bool isPerson(const Tokens &words)
{
    const Tokens name = words.first(placeOf(words, is::Bracket));
    const auto isOfName = [](const Token &word) {
        return word.has(is::Name | is::Particle | is::Title | is::Comma | is::Article);
    };
    return has(name, is::Title) && !has(name, is::Possessive) && mayBeSomebody(name)
           && std::ranges::all_of(name, isOfName);
}

Clauses readCharacters(const Tokens &words, const Vocabulary &vocabulary, bool known)
{
    const auto link = std::ranges::find_if(
        words, [](const Token &word) { return word.has(is::Attach) || word.key == u"with"; });
    const std::optional<Clause> character = readCharacter(trimmed({words.begin(), link}), vocabulary, known);
    if (!character)
        return {};
    Clauses clauses{*character};
    CharacterDraft *draft = std::get_if<CharacterDraft>(&clauses.first());
    if (!draft)
        return clauses;
    draft->words = textOf(words);
    const auto rest = std::find_if_not(
        link, words.end(), [](const Token &word) { return word.has(is::Attach | is::Preposition); });
    const Tokens companion = trimmed({rest, words.end()});
    draft->unsure = draft->unsure && companion.isEmpty();
    if (companion.size() == 2 && companion.first().has(is::Article) && companion.last().has(is::Rank))
        clauses.append(CharacterDraft{
            .character = {.name = companion.last().text.toString(), .rank = companion.last().term->rank},
            .withLastCharacter = true});
    else if (!companion.isEmpty() && companion.first().has(is::Article))
        draft->unknownDetails.append(textOf({link, words.end()}));
    else if (const int number = textOf(companion).section(u' ', -1).toInt(); number > 0)
        draft->character.unit = UnitNumber(number);
    else if (!companion.isEmpty())
        draft->unitName = textOf(companion);
    return clauses;
}

Clause escortCalled(const QString &word, const Vocabulary &vocabulary)
{
    Clause character = characterFrom(vocabulary.read(word), {}, {}, vocabulary);
    std::get<CharacterDraft>(character).withLastUnits = true;
    return character;
}

} // namespace vaward::lists
