#include "model/lists/TrailingLeads.h"

#include "model/lists/Leads.h"

namespace vaward::lists {
namespace {

/// The place of the "for" of a closing "for the Vikings"; the size where there is none.
qsizetype ownerStart(const Tokens &words)
{
    const auto found = std::ranges::find_if(words, [](const Token &word) { return word.isWord(u"for"); });
    const Tokens name = trimmed(Tokens(found, words.end()), WordRole::Preposition | WordRole::Filler);
    return !name.isEmpty() && name.first().text.front().isUpper() ? found - words.begin() : words.size();
}

} // namespace

void moveTrailingPlaces(QList<Item> &items)
{
    if (std::ranges::count_if(
            items, [](const Item &item) { return placePhraseIn(item.lead + item.words).has_value(); })
        < 2)
        return;
    qsizetype first = 0;
    for (qsizetype place = 0; place < items.size(); ++place) {
        Tokens &words = items[place].words;
        if (const std::optional<PlacePhrase> phrase = placePhraseIn(words)) {
            first = placePhraseIn(items[first].lead) ? place : first;
            items[first].lead += Tokens{{.kind = Token::Kind::Colon, .text = u":"}}
                                 + words.sliced(phrase->start, phrase->end - phrase->start);
            words = words.first(phrase->start) + words.sliced(phrase->end);
            first = place + 1;
        }
    }
}

void moveTrailingOwners(QList<Item> &items)
{
    const auto isOwned = [](const Item &item) { return ownerStart(item.words) < item.words.size(); };
    if (std::ranges::count_if(items, isOwned) < 2 || !isOwned(items.last()))
        return;
    qsizetype first = 0;
    for (qsizetype place = 0; place < items.size(); ++place) {
        if (!isOwned(items[place]))
            continue;
        const Tokens words = items[place].words;
        items[first].lead = words.sliced(ownerStart(words) + 1);
        items[place].words = words.first(ownerStart(words));
        first = place + 1;
    }
}

} // namespace vaward::lists
