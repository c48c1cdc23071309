#include "model/lists/Escorts.h"

#include "model/lists/CharacterPhrase.h"
#include "model/lists/Enlisting.h"

namespace vaward::lists {
namespace {

Clause withTheUnits(Clause character)
{
    if (CharacterDraft *draft = std::get_if<CharacterDraft>(&character))
        draft->withLastUnits = true;
    return character;
}

/// Reads "with Olaf (hero)", "including the Duke" and "led by Olaf".
std::optional<Clause> readEscort(const Tokens &phrase, const Vocabulary &vocabulary)
{
    if (leaderStart(phrase) == 0) {
        // Where characters can act alone, to lead units is not to be part of one.
        const std::optional<Clause> leader = readCharacter(phrase, vocabulary);
        const bool alone =
            vocabulary.army().rules->characters.attachment == CharacterRules::Attachment::Either;
        return leader && !alone ? withTheUnits(*leader) : leader;
    }
    const Tokens name = phrase.sliced(1);
    const Tokens bare = trimmed(name, WordRole::Filler);
    if (bare.size() == 1 && isCharacterWord(bare.first()))
        return escortCalled(textOf(bare), vocabulary);
    if (const std::optional<Clause> character = readCharacter(trimmed(name, WordRole::Article), vocabulary))
        return withTheUnits(*character);
    if (isPersonsName(name) && !hasType(name))
        return withTheUnits(draftOf(textOf(name), {}, vocabulary, false));
    return std::nullopt;
}

/// The place of the last "with" or "including", unless "led by" or "under" is there; otherwise the size.
qsizetype escortStart(const Tokens &words)
{
    if (const qsizetype leader = leaderStart(words); leader < words.size())
        return leader;
    for (qsizetype place = words.size() - 2; place >= 0; --place) {
        if (words[place].isWord(u"with") || words[place].isWord(u"including") || words[place].isWord(u"incl"))
            return place;
    }
    return words.size();
}

std::optional<Clause> readEscortIn(const Token &bracket, const Vocabulary &vocabulary)
{
    const Tokens inner = vocabulary.read(bracket.inside());
    if (inner.size() > 1 && escortStart(inner) == 0)
        return readEscort(inner, vocabulary);
    // In "(elite, general)" the first word is no name.
    if (inner.size() < 2 || inner.first().term || !inner.first().text.front().isUpper()
        || inner.first().has(WordRole::Filler | WordRole::Part) || hasKind(inner, {Token::Kind::Number})
        || hasType(inner) || isRoleOnly(inner, vocabulary) || !std::ranges::any_of(inner, isCharacterWord))
        return std::nullopt;
    const std::optional<Clause> character = readCharacter(inner, vocabulary);
    return character ? std::optional(withTheUnits(*character)) : std::nullopt;
}

} // namespace

Escorted splitEscort(const Tokens &words, const Vocabulary &vocabulary)
{
    if (const qsizetype start = escortStart(words); start < words.size()) {
        if (std::optional<Clause> character = readEscort(words.sliced(start), vocabulary))
            return {trimmed(words.first(start)), character};
    }
    if (words.size() > 1 && words.last().is(Token::Kind::Bracket)) {
        if (std::optional<Clause> character = readEscortIn(words.last(), vocabulary))
            return {words.first(words.size() - 1), character};
    }
    return {words, std::nullopt};
}

std::optional<Clause> characterBefore(const Item &item, const Vocabulary &vocabulary)
{
    if (item.lead.isEmpty() || item.lead.last().is(Token::Kind::Colon))
        return std::nullopt;
    const bool with = item.lead.last().isWord(u"with");
    std::optional<Clause> character =
        readCharacter(item.lead.first(item.lead.size() - (with ? 1 : 0)), vocabulary);
    CharacterDraft *draft = character ? std::get_if<CharacterDraft>(&*character) : nullptr;
    const auto type = std::ranges::find_if(item.words, isType);
    if (draft && with && type != item.words.end() && vocabulary.army().rules->characters.areAlwaysWithUnits())
        draft->unitName = type->text.toString();
    return character;
}

QList<Clause> readCompany(const Tokens &words, const Vocabulary &vocabulary)
{
    const qsizetype start = attachmentStart(words);
    const Tokens companion = trimmed(words.mid(start + 1), WordRole::Article);
    if (companion.size() == 1 && companion.first().term && companion.first().term->rank) {
        if (const std::optional<Clause> first = readCharacter(words.first(start), vocabulary))
            return {*first, CharacterDraft{.character = {.name = textOf(companion),
                                                         .rank = companion.first().term->rank},
                                           .withLastCharacter = true}};
    }
    const std::optional<Clause> character = readCharacter(words, vocabulary);
    return character ? QList<Clause>{*character} : QList<Clause>();
}

Clause escortCalled(const QString &word, const Vocabulary &vocabulary)
{
    const WordRoles roles = rolesOf(folded(word));
    Clause character = withTheUnits(draftOf(word, {}, vocabulary, !roles.testFlag(WordRole::Adventurer)));
    std::get<CharacterDraft>(character).character.general = roles.testFlag(WordRole::General);
    return character;
}

} // namespace vaward::lists
