#include "rules/edit/RuleTexts.h"

namespace vaward {
namespace {

template <class Item>
QList<RuleText *> textsOfItem(Item &item)
{
    QList<RuleText *> texts;
    if constexpr (requires { item.text; })
        texts = {&item.text};
    else if constexpr (std::is_same_v<Item, UnitType>)
        texts = {&item.notes};
    else if constexpr (std::is_same_v<Item, Modifier>)
        texts = {&item.label};
    else if constexpr (std::is_same_v<Item, Ruling>)
        texts = {&item.reading};
    else if constexpr (std::is_same_v<Item, Test>)
        std::ranges::transform(item.bands, std::back_inserter(texts),
                               [](Test::Band &band) { return &band.text; });
    return texts;
}

} // namespace

void forEachText(RuleSet &rules, const std::function<void(RulePlace, RuleText &)> &visit)
{
    visit({RuleSection::About}, rules.description);
    visit({RuleSection::Characters}, rules.characters.text);
    visit({RuleSection::Characters}, rules.characters.spellText);
    visit({RuleSection::Breaking}, rules.breakRule.text);
    for (const RuleSection section : allRuleSections()) {
        if (section == RuleSection::Saves)
            continue;
        visitList(rules, section, [&](auto &list) {
            for (const RulePlace place : placesIn(rules, section)) {
                for (RuleText *text : textsOfItem(list[place.index]))
                    visit(place, *text);
            }
        });
    }
}

} // namespace vaward
