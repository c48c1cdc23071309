#include "model/lists/UnitItems.h"

#include "model/lists/TroopParts.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

tl::unexpected<Doubt> unclearCount(QStringView text)
{
    return doubt(Tr::tr("It is not clear what “%1” counts.").arg(text));
}

/// Refuses what would pass for a name and is more: "knights ran away again", "knights with archers".
Understood<void> checkWords(const Tokens &words)
{
    if (const qsizetype odd = findKind(words, {Odd, Code}); odd < words.size())
        return unclearCount(words[odd].text);
    if (hasKind(words, {Dash}))
        return {};
    const qsizetype tail = tailStart(words);
    const auto isStray = [](const Token &word) {
        return word.is(Word) && !word.term && !word.roles && word.text.front().isLower();
    };
    const auto type = std::find_if(words.begin(), words.begin() + tail, isType);
    if (std::count_if(type, words.begin() + tail, isStray) > 1)
        return doubt(Tr::tr("“%1” is more than a description of units.").arg(textOf(words)));
    const bool armed = tail > 0 && (words[tail - 1].isWord(u"armed") || words[tail - 1].isWord(u"equipped"));
    for (const Token &word : words.sliced(tail)) {
        if (isType(word) && word.term->tags.isEmpty() && !armed && !word.has(WordRole::Weapon)
            && type != words.begin() + tail && word.term->types != type->term->types)
            return doubt(Tr::tr("“%1” has no count.").arg(word.text));
    }
    return {};
}

/// Whether a bracket's number is of what each unit is made of: "(4 bases)".
bool describesEachUnit(const Item &inner)
{
    return !hasType(inner.words) && !areOnlyTags(inner.words)
           && (inner.words.isEmpty() ? inner.form != CountForm::Bare : !inner.words.first().isWord(u"unit"));
}

/// "4 horse (2 gallopers, 2 trotters)".
Understood<ItemUnits> unitsOfBreakdown(const QList<Item> &parts, const Item &whole, const Token &bracket,
                                       const Vocabulary &vocabulary)
{
    ItemUnits result;
    qint64 sum = 0;
    for (const Item &part : parts) {
        const Understood<Description> described = describeTroops(part.words, vocabulary);
        if (!described || part.form == CountForm::None || !part.lead.isEmpty())
            return unclearCount(bracket.inside());
        result.units.append({.entry = described->entry,
                             .count = part.count,
                             .typeWords = described->typeWords,
                             .synonym = described->synonym});
        result.guesses += described->guesses;
        sum += part.count;
    }
    if (whole.form != CountForm::None && sum != whole.count)
        return unclearCount(bracket.inside());
    return result;
}

} // namespace

Understood<ItemUnits> unitsOfItem(const Item &item, const Vocabulary &vocabulary, int shortestStart)
{
    Tokens words;
    QList<Item> parts;
    Token bracket;
    for (const Token &token : item.words) {
        const Tokens inner = token.is(Bracket) ? vocabulary.read(token.inside()) : Tokens();
        const QList<Item> counted = hasKind(inner, {Number}) ? itemsOf(inner, vocabulary) : QList<Item>();
        if (hasRole(counted.isEmpty() ? inner.mid(0, 1) : inner, WordRole::Vague)
            && (hasType(inner) || !counted.isEmpty()))
            return unclearCount(token.inside());
        // In "2 x Infantry (12)" the x leaves no doubt which number counts.
        const bool size =
            item.form == CountForm::Marked && inner.size() == 1 && inner.first().value > item.count;
        const bool measure = inner.size() == 2 && inner.last().has(WordRole::Measure);
        if (size || measure || std::ranges::all_of(counted, describesEachUnit)) {
            words.append(token);
        } else {
            parts += counted;
            bracket = token;
        }
    }
    const auto namesType = [](const Item &part) { return hasType(part.words) && !areOnlyTags(part.words); };
    if (!parts.isEmpty() && std::ranges::all_of(parts, namesType)) {
        if (Understood<ItemUnits> breakdown = unitsOfBreakdown(parts, item, bracket, vocabulary))
            return breakdown;
    }
    if (const Understood<void> checked = checkWords(words); !checked)
        return tl::unexpected(checked.error());
    const Understood<Description> described = describeTroops(words, vocabulary, shortestStart);
    if (!described)
        return tl::unexpected(described.error());
    ItemUnits result{{{.entry = described->entry,
                       .count = item.count,
                       .form = item.form,
                       .escort = described->escort,
                       .structured = described->structured,
                       .typeWords = described->typeWords,
                       .synonym = described->synonym}},
                     described->guesses};
    for (const Item &part : parts) {
        if (part.form == CountForm::None || !splitOffPart(result.units, part, vocabulary)
            || result.units.last().entry.type != described->entry.type)
            return unclearCount(bracket.inside());
    }
    return result;
}

bool splitOffPart(QList<Units> &units, const Item &part, const Vocabulary &vocabulary)
{
    Tokens words = part.words;
    words.removeIf(
        [](const Token &word) { return !word.term && word.has(WordRole::Part | WordRole::Muster); });
    if (units.isEmpty() || part.count > units.first().count)
        return false;
    Units some = units.first();
    const QString typeText = vocabulary.army().type(some.entry.type)->name.source;
    if (areOnlyTags(words))
        words = vocabulary.read(typeText) + Tokens{{.kind = Comma, .text = u","}} + words;
    else if (!hasType(words))
        return false;
    const Understood<Description> described = describeTroops(words, vocabulary);
    if (!described)
        return false;
    if (described->entry.type != some.entry.type)
        some.entry = {.type = described->entry.type};
    if (described->entry.quality)
        some.entry.quality = described->entry.quality;
    for (const TagId &trait : described->entry.traits) {
        if (!some.entry.traits.contains(trait))
            some.entry.traits.append(trait);
    }
    some.count = part.count;
    some.escort.clear();
    if (!areOnlyTags(part.words))
        some.typeWords = described->typeWords;
    if (!described->synonym.isEmpty() || some.entry.type != units.first().entry.type)
        some.synonym = described->synonym;
    units.first().count -= part.count;
    units.append(some);
    return true;
}

bool addOfOtherQuality(QList<Units> &units, const Item &item, const Vocabulary &vocabulary)
{
    if (units.isEmpty() || !units.first().entry.quality)
        return false;
    QList<Units> more{{.entry = {.type = units.first().entry.type},
                       .count = item.count,
                       .form = units.first().form,
                       .synonym = units.first().synonym}};
    if (!splitOffPart(more, item, vocabulary) || !more.last().entry.quality)
        return false;
    units.append(more.last());
    return true;
}

void fillInElisions(QList<Item> &items, const Vocabulary &vocabulary)
{
    for (qsizetype place = 0; place < items.size(); ++place) {
        Item &item = items[place];
        const Tokens words = trimmed(item.words, WordRole::Counter);
        if (item.form == CountForm::None || words.isEmpty() || !words.first().isWord(u"each"))
            continue;
        item.words = words.sliced(1);
        for (qsizetype next = place + 1; next < items.size() && items[next].form == CountForm::None; ++next) {
            items[next].count = item.count;
            items[next].form = item.form;
        }
    }
    bool chained = false;
    for (qsizetype place = items.size() - 2; place >= 0; --place) {
        const Item &next = items[place + 1];
        const Tokens own = trimmed(items[place].words, smallWords);
        const Tokens theirs =
            hasType(next.words) ? trimmed(next.words.first(tailStart(next.words)), smallWords) : Tokens();
        const bool wasChained = std::exchange(chained, false);
        if (own.size() != 1 || isType(own.first()) || theirs.isEmpty() || !next.lead.isEmpty()
            || !(next.joined || wasChained))
            continue;
        const Tokens spelled = splitIntoTokens(theirs.last().text);
        if (!isType(theirs.last()) || (theirs.size() == 1 && spelled.size() == 1 && !wasChained))
            continue;
        const QString noun = keyOf(spelled.last().text);
        if (areOnlyTags(own)) {
            items[place].words = own + Tokens{theirs.last()};
        } else if (const Term *term = vocabulary.term(own.first().key + noun)) {
            Token whole = own.first();
            whole.term = term;
            whole.text = spelled.last().text;
            items[place].words = {whole};
        } else {
            continue;
        }
        chained = true;
    }
}

} // namespace vaward::lists
