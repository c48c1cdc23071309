#include "model/lists/CharacterPhrase.h"

#include "model/lists/PlainNames.h"

namespace vaward::lists {
namespace {

constexpr int longestCharacterName = 5;

bool isCapitalised(const Token &word)
{
    return word.text.front().isUpper();
}

/// "good" or "+1", which make a character only of what is known to be a person.
bool isRank(const Tokens &words, const Vocabulary &vocabulary)
{
    const Tag *tag = vocabulary.army().rules->tag(vocabulary.power(textOf(words)));
    return tag && tag->kind == Tag::Kind::Rank && !words.first().is(Number);
}

/// "(Baillie, poor commander)" names the character itself, so what stands before it is something else.
bool namesCharacter(const Tokens &inner, const Vocabulary &vocabulary)
{
    const QList<Tokens> parts = splitAt(inner, {Comma, Dash});
    if (parts.size() < 2 || !(isRoleOnly(parts[1], vocabulary) || isRank(parts[1], vocabulary)))
        return false;
    const QString name = textOf(parts.first());
    return name.front().isUpper() && !isRoleOnly(parts.first(), vocabulary) && !hasType(parts.first())
           && !vocabulary.power(name) && !vocabulary.spell(name);
}

/// The word of a name that says what he is: "Wizard Zed", "Raven banner", "Bridei the hero". A title does
/// not, as "King Harold" may head an army; nor does a closing word before a colon or dash, which ends a
/// label.
const Token *kindInName(const Tokens &name, bool labels)
{
    const Token &first = name.first();
    const Token &last = name.last();
    // "Heroes of the North" are an army.
    const bool several = first.text.endsWith(u's', Qt::CaseInsensitive) && !first.key.endsWith(u's')
                         && name.size() > 1 && name[1].isWord(u"of");
    if (first.has(WordRole::Commander) && !first.isPossessive() && !several && name.size() <= 4
        && !hasRole(name, WordRole::Muster))
        return &first;
    if (name.size() > longestCharacterName || first.isWord(u"nth")
        || hasRole(name, WordRole::Muster | WordRole::Preposition | WordRole::Pronoun | WordRole::NotAList
                             | WordRole::Vague | WordRole::Versus)
        || first.isWord(u"no"))
        return nullptr;
    const auto isKind = [](const Token &word) {
        return isCharacterWord(word) && !word.has(WordRole::Title)
               && !word.text.endsWith(u's', Qt::CaseInsensitive);
    };
    const auto isNameWord = [](const Token &word) {
        return isCapitalised(word) || word.has(WordRole::Filler);
    };
    if (isKind(last) && !labels
        && (name.size() <= 2 || std::all_of(name.begin(), name.end() - 1, isNameWord)))
        return &last;
    return isKind(first) && isCapitalised(last) ? &first : nullptr;
}

/// The place of the unit's own words after "with", "attached to" or "joins"; zero where `place` has none of
/// those.
qsizetype afterAttaching(const Tokens &words, qsizetype place)
{
    static const QStringList verbs{"attached", "join",      "joined",       "joining", "leading",
                                   "lead",     "accompany", "accompanying", "ride",    "riding"};
    if (words[place].isWord(u"with"))
        return place + 1;
    if (!words[place].is(Word) || !verbs.contains(words[place].key) || place + 1 == words.size())
        return 0;
    return place + (words[place + 1].isWord(u"to") || words[place + 1].isWord(u"with") ? 2 : 1);
}

/// The place of the "attacked" of "Olaf the Stout attacked at dawn"; the size where all is his name and role.
qsizetype storyStart(const Tokens &words, const Vocabulary &vocabulary)
{
    const auto name = std::ranges::find_if(words, isCapitalised);
    for (qsizetype place = name - words.begin() + 1; place < words.size(); ++place) {
        const Token &word = words[place];
        if (!word.is(Word))
            break;
        if (!word.text.front().isLower() || word.has(WordRole::Particle | WordRole::Title)
            || words[place - 1].has(WordRole::Particle))
            continue;
        // One more word may be a surname typed in haste, and troops must not be lost with the story.
        const Tokens rest = words.sliced(place);
        const bool tells = (rest.size() > 1 && rest[1].is(Word)) || word.roles || word.text.endsWith(u"ed");
        return tells && !isRoleOnly(rest, vocabulary) && !hasType(rest) ? place : words.size();
    }
    return words.size();
}

/// `words` say nothing of whom he is with; `details` may.
std::optional<Clause> readPerson(const Tokens &words, QStringList details, const Vocabulary &vocabulary)
{
    Tokens rest = trimmed(words);
    const bool leads = !rest.isEmpty() && leaderStart(rest) == 0;
    if (leads)
        rest = rest.sliced(rest[1].isWord(u"by") ? 2 : 1);
    const qsizetype story = leads ? storyStart(rest, vocabulary) : rest.size();
    const bool inStory = story < rest.size();
    rest = rest.first(story);
    const Tokens bare = trimmed(rest, WordRole::Filler);
    if (leads && (bare.isEmpty() || (bare.first().text.front().isLower() && !isCharacterWord(bare.last()))))
        return std::nullopt;
    const bool person = isPersonsName(rest);
    const bool labels = hasKind(rest, {Colon, Dash});
    bool known = leads || (person && !details.isEmpty());
    QString name;
    QString role;
    for (const Tokens &stretch : splitAt(rest, {Colon, Dash, Comma})) {
        Tokens outside;
        for (const Token &token : stretch) {
            if (!token.is(Bracket)) {
                outside.append(token);
                continue;
            }
            const Tokens inside = vocabulary.read(token.inside());
            if (!known && !person && namesCharacter(inside, vocabulary))
                return std::nullopt;
            details += splitOutsideQuotes(token.inside(), u';');
            for (const Tokens &inner : splitAt(inside, {Comma}))
                known = known || isRoleOnly(inner, vocabulary) || (person && vocabulary.power(textOf(inner)));
        }
        if (isRoleOnly(outside, vocabulary)) {
            known = true;
            role = textOf(outside);
            details.prepend(role);
        } else if (!name.isEmpty()) {
            // "Scots - Leslie (good commander)" is a heading with a character in it.
            if (!leads && (outside.size() < stretch.size() || isPersonsName(outside)))
                return std::nullopt;
            // "Gorbag, orc champion".
            const bool kind = outside.size() == 2 && outside.last().has(WordRole::Adventurer);
            known = known || kind || (person && isRank(outside, vocabulary));
            details.append(textOf(outside));
        } else if (hasType(outside) || hasRole(outside, WordRole::Army | WordRole::Division)
                   || hasKind(outside, {Number})) {
            if (role.isEmpty() || !arePlainType(outside))
                return std::nullopt;
            details.append(textOf(outside));
        } else if (!leads && role.isEmpty()
                   && (leaderStart(outside) < outside.size() || attachmentStart(outside) < outside.size())) {
            // In "The Scots under Leslie (good)" and "Bondi with Ulf (hero)" only the last words are his.
            return std::nullopt;
        } else if (!outside.isEmpty()) {
            name = textOf(outside);
            if (const Token *kind = kindInName(outside, labels)) {
                known = true;
                details.prepend(kind->text.toString());
            }
        }
    }
    if (!known || (name.isEmpty() && role.isEmpty()))
        return std::nullopt;
    Clause character = draftOf(name.isEmpty() ? role : unquoted(name), details, vocabulary, leads);
    if (CharacterDraft *draft = std::get_if<CharacterDraft>(&character))
        draft->inStory = inStory;
    return character;
}

} // namespace

std::optional<Clause> readCharacter(const Tokens &words, const Vocabulary &vocabulary)
{
    if (const qsizetype start = attachmentStart(words); start < words.size()) {
        const Tokens unit = trimmed(words.sliced(afterAttaching(words, start)));
        // "With a staff" names no unit.
        const bool thing = unit.first().has(WordRole::Article) && !hasType(unit);
        std::optional<Clause> character = readPerson(
            words.first(start), thing ? QStringList() : QStringList{"with " + textOf(unit)}, vocabulary);
        if (CharacterDraft *draft = character ? std::get_if<CharacterDraft>(&*character) : nullptr;
            draft && thing)
            draft->unknownDetails.append(textOf(words.sliced(start)));
        if (character)
            return character;
    }
    return readPerson(words, {}, vocabulary);
}

std::optional<Clause> readBracketedCharacter(const Token &bracket, const Vocabulary &vocabulary)
{
    const Tokens inner = vocabulary.read(bracket.inside());
    if (std::optional<Clause> character = readCharacter(inner, vocabulary))
        return character;
    if (namesCharacter(inner, vocabulary)) {
        const qsizetype end = findKind(inner, {Comma, Dash}, 1);
        return draftOf(textOf(inner.first(end)), {textOf(inner.mid(end + 1))}, vocabulary, true);
    }
    if (isPersonsName(inner))
        return draftOf(textOf(inner), {}, vocabulary, true);
    return std::nullopt;
}

Clause draftOf(const QString &name, const QStringList &details, const Vocabulary &vocabulary, bool commander)
{
    CharacterDraft draft{.character = {.name = name}, .commander = commander};
    if (const Result<> read = readCharacterDetails(details, vocabulary, draft); !read)
        return Doubt{read.error().message};
    for (const Token &word : vocabulary.withTerms(splitIntoTokens(name))) {
        if (!draft.character.rank && word.term)
            draft.character.rank = word.term->rank;
    }
    // Off the table, only a commander has a rank.
    if (draft.character.rank
        && vocabulary.army().rules->characters.attachment == CharacterRules::Attachment::None)
        draft.commander = true;
    return draft;
}

bool isPersonsName(const Tokens &words)
{
    const Tokens name = trimmed(words, WordRole::Filler);
    return !name.isEmpty() && name.first().has(WordRole::Title)
           && !hasRole(name, WordRole::Army | WordRole::Division)
           && std::ranges::none_of(name, [](const Token &word) { return word.isPossessive(); });
}

bool isRoleOnly(const Tokens &words, const Vocabulary &vocabulary)
{
    return std::ranges::any_of(words, isCharacterWord) && std::ranges::all_of(words, [&](const Token &word) {
               return !word.is(Word) || isCharacterWord(word)
                      || word.has(WordRole::Filler | WordRole::Army | WordRole::Total) || word.isWord(u"sub")
                      || word.isWord(u"in") || word.isWord(u"chief") || vocabulary.power(word.text);
           });
}

qsizetype leaderStart(const Tokens &words)
{
    for (qsizetype place = 0; place + 1 < words.size(); ++place) {
        if (!words[place].term && words[place].has(WordRole::Leading)
            && (words[place + 1].isWord(u"by") || !words[place].has(WordRole::Muster)))
            return place;
    }
    return words.size();
}

qsizetype attachmentStart(const Tokens &words)
{
    qsizetype place = 1;
    while (place < words.size() && afterAttaching(words, place) == 0)
        ++place;
    if (place >= words.size())
        return words.size();
    const Tokens unit = trimmed(words.sliced(afterAttaching(words, place)), WordRole::Filler);
    const bool namesUnit = !unit.isEmpty() && unit.size() <= longestCharacterName
                           && !hasKind(unit, {Number, Odd, Comma, Joiner, Colon, Dash, Bracket})
                           && !hasRole(unit, WordRole::Army | WordRole::Division | WordRole::Muster
                                                 | WordRole::Vague | WordRole::NotAList);
    return namesUnit ? place : words.size();
}

} // namespace vaward::lists
