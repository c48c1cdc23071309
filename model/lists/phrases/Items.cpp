#include "model/lists/phrases/Items.h"

#include "model/lists/phrases/Characters.h"
#include "model/lists/phrases/TroopWords.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

bool areAdjectives(const Tokens &words)
{
    return !words.isEmpty() && std::ranges::all_of(words, [](const Token &word) {
        return word.has(is::Tag | is::Broad | is::Filler) && !word.has(is::Type);
    });
}

/// Takes "(Arthur, leader)" or "Arthur (leader) -" off the words.
Clauses takeNamedEscort(Tokens &words, const Vocabulary &vocabulary)
{
    const qsizetype dash = placeOf(words, is::Dash);
    Clauses before =
        has(words.sliced(dash), is::Type) ? readCharacters(words.first(dash), vocabulary) : Clauses();
    if (CharacterDraft *draft = allOf<CharacterDraft>(before).value(0); draft && !draft->unsure) {
        draft->withLastUnits = true;
        words = words.sliced(dash + 1);
        return before;
    }
    if (words.size() < 2 || !words.last().has(is::Bracket))
        return {};
    Tokens inner = vocabulary.read(words.last().inside());
    const bool linked =
        inner.size() > 1 && (inner.first().has(is::Leading | is::Part) || inner.first().key == u"with");
    const bool led = linked && inner.first().has(is::Leading);
    inner = inner.mid(linked ? 1 : 0);
    if (inner.isEmpty() || inner.first().has(is::Tag)
        || trimmed(inner, is::Filler).size() + int(led) + int(isPerson(inner)) < 2)
        return {};
    Clauses escort = readCharacters(inner, vocabulary, led || isPerson(inner));
    for (CharacterDraft *draft : allOf<CharacterDraft>(escort))
        draft->withLastUnits = true;
    words.resize(words.size() - (escort.isEmpty() ? 0 : 1));
    return escort;
}

/// `noun` completes words that have no type of their own.
Units unitsOf(const Item &item, const QString &noun, const Vocabulary &vocabulary)
{
    const QString completed = textOf(item.words) + u' ' + noun;
    const Understood<Units> described =
        describeTroops(noun.isEmpty() ? item.words : vocabulary.read(completed), vocabulary);
    Units units = described ? *described : Units{.fault = described.error()};
    units.count = item.count.value;
    units.form = item.count.form;
    units.sorts = item.count.sorts;
    units.words = item.text.toString();
    // "12 archers (2 units)".
    if (const Token size = item.words.value(placeOf(item.words, is::Size));
        units.form < CountForm::Sure && size.text.contains(u"unit")) {
        units.count = size.value;
        units.form = CountForm::Sure;
    }
    if (item.count.has(is::Odd))
        units.withheld = Tr::tr("The number of units is not exact.");
    return units;
}

/// Takes the parts of "6 infantry (2 elite)" out of the whole.
void shareOut(Units &whole, const QList<Units *> &parts)
{
    qint64 sum = 0;
    bool alike = true;
    for (const Units *part : parts) {
        sum += part->count;
        alike = alike && !part->fault && !whole.fault && part->entry.type == whole.entry.type;
    }
    if (sum == whole.count || (alike && sum < whole.count)) {
        whole.count -= int(sum);
        whole.fault.reset();
        return;
    }
    for (Units *each : parts + QList{&whole})
        each->withheld =
            Tr::tr("It is not clear whether these units are among “%1”, or more.").arg(whole.words);
}

} // namespace

Clauses withItems(const Clauses &others, QList<Item> items, const Vocabulary &vocabulary, QStringList &doubts)
{
    constexpr qsizetype longestShared = 12;
    QList<Units> units(items.size());
    QList<Clauses> escorts(items.size());
    QHash<qsizetype, QList<Units *>> parts;
    for (qsizetype place = 1; place < items.size(); ++place) {
        // "4 each of pikes and archers".
        if (!items[place].count.sorts && items[place - 1].count.has(is::Each))
            items[place].count = items[place - 1].count;
    }
    QString noun;
    for (qsizetype place = items.size() - 1; place >= 0; --place) {
        Item &item = items[place];
        escorts[place] = takeNamedEscort(item.words, vocabulary);
        const QString above =
            item.parent >= 0 ? textOf(items[item.parent].words.mid(0, longestShared)) : item.kind;
        const bool leans =
            !has(item.words, is::Type) && (areAdjectives(item.words) || item.count.has(is::Part));
        units[place] = unitsOf(item, !leans ? QString() : above.isEmpty() ? noun : above, vocabulary);
        if (!leans) {
            const Tokens raw = splitIntoTokens(item.words.value(placeOf(item.words, is::Type)).text);
            // The "levy" of "1 levy, 2 archers" are no archers.
            noun =
                raw.isEmpty() || raw.size() + item.words.size() < 3 ? QString() : raw.last().text.toString();
        }
        if (item.parent >= 0)
            parts[item.parent].prepend(&units[place]);
        if (item.count.sorts || !item.listed)
            continue;
        // After a count, words with none may share it; in a list with none, each is a unit.
        if (items.first().count.sorts)
            units[place].withheld =
                units[place].fault ? QString() : Tr::tr("“%1” has no count.").arg(units[place].words);
        else
            doubts.append(Tr::tr("With no count, each is taken as one unit."));
    }
    for (auto whole = parts.cbegin(); whole != parts.cend(); ++whole)
        shareOut(units[whole.key()], whole.value());

    Clauses clauses;
    qsizetype other = 0;
    for (qsizetype place = 0; place < items.size(); ++place) {
        const Item &item = items[place];
        for (; other < item.place; ++other)
            clauses.append(others[other]);
        if (item.heading)
            clauses.append(*item.heading);
        // The one of "3 warband, one with a hero" is like the rest.
        if (item.parent >= 0 && item.words.isEmpty() && units[place].withheld.isEmpty() && !clauses.isEmpty()
            && std::holds_alternative<Units>(clauses.last()) && item.parent == place - 1)
            std::get<Units>(clauses.last()).count += units[place].count;
        else
            clauses.append(units[place]);
        if (!units[place].escort.isEmpty() && units[place].count > 0)
            clauses.append(escortCalled(units[place].escort, vocabulary));
        clauses += escorts[place];
    }
    return clauses + others.sliced(other);
}

} // namespace vaward::lists
