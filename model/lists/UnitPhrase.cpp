#include "model/lists/UnitPhrase.h"

#include "model/lists/ListLimits.h"
#include "model/lists/UnitItems.h"
#include "rules/base/Tr.h"

namespace vaward {

Result<QList<UnitPhrase>> readUnitPhrases(const QString &text, const Army &army, const Meanings &meanings)
{
    using namespace lists;
    constexpr int shortestStart = 2;
    const Vocabulary vocabulary(army, meanings);
    const Tokens tokens = trimmed(vocabulary.read(QStringView(text).left(limits::charactersInLine)));
    QList<Item> items = itemsOf(tokens, vocabulary);
    const auto isCounted = [](const Item &item) { return item.form != CountForm::None; };
    if (std::ranges::none_of(items, isCounted) && hasKind(tokens, {Token::Kind::Dash}))
        items = {{.words = tokens}};
    fillInElisions(items, vocabulary);

    QList<UnitPhrase> phrases;
    for (Item item : items) {
        if (!trimmed(item.lead, WordRole::Filler).isEmpty())
            item.words = item.lead + item.words;
        const Understood<ItemUnits> read = unitsOfItem(item, vocabulary, shortestStart);
        if (!read)
            return failure(read.error().why);
        if (item.count < 1 || item.count > limits::unitsInArmy)
            return failure(Tr::tr("A count is from 1 to %1.").arg(limits::unitsInArmy));
        for (const Units &units : read->units) {
            if (units.count > 0)
                phrases.append({units.namedEntry(), units.count, read->guesses.join(u' ')});
        }
    }
    if (phrases.isEmpty())
        return failure(Tr::tr("It does not say what the units are."));
    return phrases;
}

Result<UnitPhrase> readUnitPhrase(const QString &text, const Army &army)
{
    return readUnitPhrases(text, army).and_then([](const QList<UnitPhrase> &phrases) -> Result<UnitPhrase> {
        if (phrases.size() > 1)
            return failure(Tr::tr("Give one kind of unit at a time."));
        return phrases.first();
    });
}

} // namespace vaward
