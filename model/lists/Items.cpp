#include "model/lists/Items.h"

#include "model/lists/CharacterDetails.h"
#include "model/lists/Counts.h"
#include "model/lists/TroopParts.h"
#include "model/lists/TroopWords.h"

namespace vaward::lists {
namespace {

/// Tokens between commas or "and"s, with the mark before them.
struct Stretch
{
    Tokens tokens;
    std::optional<Token> mark;

    bool isCounted() const { return hasKind(tokens, {Number}); }
    bool isJoined() const { return mark && mark->is(Joiner); }
    void take(const Stretch &next)
    {
        if (next.mark)
            tokens.append(*next.mark);
        tokens += next.tokens;
    }
};

bool isCounter(const Token &token)
{
    return token.is(Word) && !token.term && token.has(WordRole::Counter);
}

/// The place after the number at `place` and all that merely goes with it: "3 units (elite)".
qsizetype endOfCount(const Tokens &tokens, qsizetype place)
{
    do
        ++place;
    while (place < tokens.size()
           && (isCounter(tokens[place]) || tokens[place].is(Times) || tokens[place].is(Bracket)
               || tokens[place].is(Aside)));
    return place;
}

bool isCountAfter(const Tokens &tokens, qsizetype place)
{
    const Tokens before = trimmed(tokens.first(place));
    if (before.isEmpty() || tokens[place].has(WordRole::Article))
        return false;
    const Tokens after = trimmed(tokens.sliced(endOfCount(tokens, place)));
    if (after.isEmpty())
        return !before.last().has(WordRole::Muster | WordRole::Filler) || hasType(before);
    if (tokens[place - 1].is(Times) && hasType(before))
        return true;
    return hasType(before) && !hasType(after)
           && (areOnlyTags(after) || after.first().has(WordRole::Preposition));
}

/// "Knights (3)" and "Knights (x3)".
void liftBracketedCount(Tokens &tokens, const Vocabulary &vocabulary)
{
    if (hasKind(tokens, {Number}))
        return;
    for (Token &token : tokens) {
        const Tokens inner =
            token.is(Bracket) ? trimmed(vocabulary.read(token.inside()), WordRole::Counter) : Tokens();
        if (inner.size() == 1 && inner.first().is(Number) && !token.inside().startsWith(u'+')
            && !(mayBeYear(inner.first()) && !hasType(tokens))) {
            token.kind = Number;
            token.value = inner.first().value;
            return;
        }
    }
}

/// In "1 unit of 12 knights" the 12 counts figures. Other numbers side by side are no counts.
Tokens withoutSecondNumbers(const Tokens &tokens)
{
    Tokens kept;
    qsizetype last = -1;
    for (qsizetype place = 0; place < tokens.size(); ++place) {
        Token token = tokens[place];
        if (token.is(Number) && last >= 0) {
            const Tokens between = tokens.sliced(last + 1, place - last - 1);
            const bool ofEach = between.size() == 3 && between[1].isWord(u"each");
            const bool figures =
                (between.size() == 2 || ofEach) && isCounter(between[0]) && between.last().isWord(u"of");
            if (figures && place + 1 < tokens.size() && !isCounter(tokens[place + 1]))
                continue;
            if (figures && place + 1 == tokens.size() && hasType(tokens.first(last))) {
                kept.removeLast();
                continue;
            }
            if (between.size() > 1 && between.last().isWord(u"of") && between[between.size() - 2].is(Aside))
                token.kind = Aside;
            else if (figures || trimmed(between).isEmpty())
                token.kind = Odd;
        }
        last = token.is(Number) ? place : last;
        kept.append(token);
    }
    return kept;
}

/// Where the words that lead up to the number at `next` begin.
qsizetype startOfLead(const Tokens &tokens, qsizetype first, qsizetype next)
{
    constexpr WordRoles links =
        WordRole::Preposition | WordRole::Filler | WordRole::Muster | WordRole::Part | WordRole::Vague;
    const bool labelled = tokens[next - 1].is(Colon) && !isType(tokens[next - 2]);
    qsizetype start = next;
    while (start > first + 1) {
        const Token &token = tokens[start - 1];
        const bool mark = token.is(Dash) || token.is(Colon) || token.is(Times);
        if (token.term || isCounter(token) || token.has(WordRole::Figures)
            || !(mark || token.has(links) || (labelled && token.is(Word))))
            break;
        --start;
    }
    return start;
}

/// Parts "3 knights 2 archers", "Knights x3 Archers x2" and "Saxons - 6 units: 3 infantry".
void appendByCounts(QList<Stretch> &stretches, const Stretch &whole)
{
    const Tokens tokens = withoutSecondNumbers(whole.tokens);
    qsizetype last = tokens.size() - 1;
    while (last > 0 && !tokens[last].is(Number))
        --last;
    const qsizetype firstNumber = findKind(tokens, {Number});
    const bool countsFollow =
        hasType(tokens.first(firstNumber)) && firstNumber < last && endOfCount(tokens, last) == tokens.size();
    qsizetype from = 0;
    for (qsizetype place = firstNumber; place < last;) {
        const qsizetype next = findKind(tokens, {Number}, place + 1);
        const qsizetype cut = countsFollow ? endOfCount(tokens, place) : startOfLead(tokens, place, next);
        stretches.append({tokens.sliced(from, cut - from), from == 0 ? whole.mark : std::nullopt});
        from = cut;
        place = next;
    }
    stretches.append({tokens.sliced(from), from == 0 ? whole.mark : std::nullopt});
}

QList<Stretch> stretchesOf(const Tokens &sentence, const Vocabulary &vocabulary)
{
    QList<Stretch> stretches;
    for (qsizetype from = 0; from < sentence.size();) {
        const qsizetype end = findKind(sentence, {Comma, Joiner}, from);
        Stretch stretch{sentence.sliced(from, end - from),
                        from > 0 ? std::optional(sentence[from - 1]) : std::nullopt};
        liftBracketedCount(stretch.tokens, vocabulary);
        if (!stretch.tokens.isEmpty())
            appendByCounts(stretches, stretch);
        from = end + 1;
    }
    return stretches;
}

/// "2 knights, elite"; "1 x Legge's and Clarke's Horse".
bool continuesEarlier(const Stretch &loose, const Stretch &earlier, const Vocabulary &vocabulary)
{
    if (earlier.isCounted() && !loose.isJoined() && mayBeTraitsOf(loose.tokens, earlier.tokens, vocabulary))
        return true;
    if ((areOnlyTags(loose.tokens) && !hasType(loose.tokens))
        || (earlier.isCounted() && earlier.tokens.size() == 1 && !earlier.mark))
        return true;
    if (!loose.isJoined() && !loose.tokens.first().term && arePlainType(loose.tokens)
        && std::ranges::any_of(loose.tokens, [](const Token &word) { return word.isWord(u"as"); }))
        return true;
    if (!loose.isJoined() || !earlier.isCounted()
        || isCountAfter(earlier.tokens, findKind(earlier.tokens, {Number})))
        return false;
    return hasKind(loose.tokens, {Dash})
           || (!hasType(earlier.tokens) && !arePlainType(loose.tokens) && hasType(loose.tokens));
}

/// "On the left, 3 knights"; "Legge's and Clarke's Horse x 1".
bool opensLater(const Stretch &loose, const Stretch &later, bool first)
{
    const qsizetype number = findKind(later.tokens, {Number});
    const bool labelled = findKind(later.tokens, {Colon}) < number;
    if (trimmed(later.tokens, WordRole::Counter).size() == 1
        && (later.tokens.size() == 1 || hasType(loose.tokens)))
        return !later.isJoined();
    if (isCountAfter(later.tokens, number))
        return !(arePlainType(loose.tokens) && hasType(later.tokens) && !hasKind(later.tokens, {Dash}));
    if (hasType(loose.tokens) || (std::ranges::any_of(loose.tokens, isCharacterWord) && !labelled))
        return first && labelled;
    return first || labelled || hasRole(loose.tokens, WordRole::Division)
           || hasRole(later.tokens.first(number), WordRole::Muster);
}

QList<Stretch> withLooseWordsPlaced(const QList<Stretch> &stretches, const Vocabulary &vocabulary)
{
    constexpr qsizetype longestName = 8;
    QList<Stretch> placed;
    std::optional<Stretch> opening;
    for (qsizetype place = 0; place < stretches.size(); ++place) {
        const Stretch &stretch = stretches[place];
        const auto end = stretches.begin() + std::min(stretches.size(), place + longestName);
        const auto later = std::find_if(stretches.begin() + place, end, std::mem_fn(&Stretch::isCounted));
        if (opening)
            opening->take(stretch);
        else if (!stretch.isCounted() && !placed.isEmpty()
                 && continuesEarlier(stretch, placed.last(), vocabulary))
            placed.last().take(stretch);
        else if (!stretch.isCounted() && later != end && opensLater(stretch, *later, placed.isEmpty()))
            opening = stretch;
        else
            placed.append(stretch);
        if (opening && stretch.isCounted())
            placed.append(*std::exchange(opening, std::nullopt));
    }
    return placed;
}

/// Takes "Swedes:" from "Swedes: Foot x 4".
void takeLabel(Item &item, std::initializer_list<Token::Kind> marks)
{
    const qsizetype mark = findKind(item.words, marks);
    if (mark < item.words.size() && hasType(item.words.sliced(mark))) {
        item.lead = item.words.first(mark + 1);
        item.words = item.words.sliced(mark + 1);
    }
}

/// Takes the army from "English: Commander" and "The Scots had a general".
void takeOwnerOfCharacter(Item &item)
{
    const Tokens words = item.words;
    if (words.size() < 3 || !isCharacterWord(words.last()) || isCharacterWord(words.first())
        || hasType(words))
        return;
    qsizetype start = words.size() - 1;
    while (start > 1 && words[start - 1].has(WordRole::Filler) && !words[start - 1].has(WordRole::Muster))
        --start;
    const Token &link = words[start - 1];
    const bool label = (link.is(Colon) || link.is(Dash)) && !words.first().has(WordRole::Title);
    if (label || (link.has(WordRole::Muster) && !link.has(WordRole::Filler))) {
        item.lead = words.first(start);
        item.words = words.sliced(start);
    }
}

Item itemOf(const Stretch &stretch)
{
    const Tokens &tokens = stretch.tokens;
    const qsizetype place = findKind(tokens, {Number});
    Item item{.words = tokens, .joined = stretch.isJoined()};
    if (place == tokens.size()) {
        takeLabel(item, {Colon});
        return item;
    }
    item.count = tokens[place].value;
    const Tokens after = tokens.sliced(place + 1);
    const bool times =
        (place > 0 && tokens[place - 1].is(Times)) || (!after.isEmpty() && after.first().is(Times));
    if (!isCountAfter(tokens, place)) {
        item.lead = tokens.first(place);
        const auto isLink = [](const Token &word) {
            return isCounter(word) || word.isWord(u"of") || word.is(Times);
        };
        const auto start = std::ranges::find_if_not(after, isLink);
        const bool linked = start != after.begin() && start != after.end() && (start - 1)->isWord(u"of");
        item.words = trimmed(linked ? Tokens(start, after.end()) : after);
        item.form = times || std::ranges::any_of(after, isCounter)
                            || (!after.isEmpty() && after.first().isWord(u"of"))
                        ? CountForm::Marked
                        : CountForm::Bare;
        return item;
    }
    item.form = times                                           ? CountForm::Marked
                : tokens[place].text.front().isLetterOrNumber() ? CountForm::Trailing
                                                                : CountForm::Bracketed;
    item.words = trimmed(tokens.first(place));
    takeLabel(item, {Colon});
    const Tokens rest = trimmed(after, WordRole::Counter);
    if (!rest.isEmpty() && rest.first().is(Word) && !rest.first().has(WordRole::Preposition))
        item.words.append({.kind = Comma, .text = tokens[place].text});
    item.words += rest;
    return item;
}

} // namespace

QList<Item> itemsOf(const Tokens &sentence, const Vocabulary &vocabulary)
{
    QList<Item> items;
    for (const Stretch &stretch : withLooseWordsPlaced(stretchesOf(sentence, vocabulary), vocabulary))
        items.append(itemOf(stretch));
    if (items.size() > 1 && items.first().form == CountForm::None && items.first().lead.isEmpty())
        takeOwnerOfCharacter(items.first());
    // In "Vikings - Infantry x4, Warband x2" the dash ends a label, not a unit's name.
    const auto hasDash = [](const Item &item) { return hasKind(item.words, {Dash}); };
    if (items.size() > 1 && items.first().lead.isEmpty() && sentence.first().is(Word)
        && std::ranges::count_if(items, hasDash) == 1)
        takeLabel(items.first(), {Dash});
    return items;
}

} // namespace vaward::lists
