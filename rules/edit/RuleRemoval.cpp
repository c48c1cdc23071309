#include "rules/edit/RuleRemoval.h"

namespace vaward {
namespace {

template <class Key>
void clearIfSame(Key &reference, const Key &gone)
{
    if (reference == gone)
        reference = {};
}

void forget(RuleSet &rules, const TagId &gone)
{
    QList<Modifier> kept;
    for (Modifier row : std::as_const(rules.modifiers)) {
        if (row.per != gone && row.self.survivesWithout(gone) && row.enemy.survivesWithout(gone))
            kept.append(row);
    }
    rules.modifiers = kept;
    rules.field.forget(gone);
    for (UnitType &type : rules.types)
        type.tags.removeAll(gone);
    for (Tag &tag : rules.tags) {
        tag.grants.removeAll(gone);
        tag.needs.removeAll(gone);
        // An empty list would open it to every type.
        if (tag.onlyFor.size() > 1)
            tag.onlyFor.removeAll(gone);
    }
    for (Routine &routine : rules.routines)
        clearIfSame(routine.tag, gone);
    for (Spell &spell : rules.spells)
        clearIfSame(spell.quality, gone);
    clearIfSame(rules.defaultQuality, gone);
    clearIfSame(rules.characters.defaultRank, gone);
}

void forget(RuleSet &rules, const TypeId &gone)
{
    forget(rules, TagId(gone.text()));
}

void forget(RuleSet &rules, const TestId &gone)
{
    rules.modifiers.removeIf([&](const Modifier &row) { return row.test == gone; });
}

void forget(RuleSet &rules, const OptionId &gone)
{
    rules.modifiers.removeIf([&](const Modifier &row) { return row.option == gone; });
    for (Modifier &row : rules.modifiers)
        clearIfSame(row.unlessOption, gone);
}

void forget(RuleSet &rules, const RulingId &gone)
{
    for (const RuleSection section : allRuleSections()) {
        visitList(rules, section, [&](auto &list) {
            if constexpr (requires { list.first().ruling; }) {
                for (auto &item : list)
                    clearIfSame(item.ruling, gone);
            }
        });
    }
    clearIfSame(rules.breakRule.ruling, gone);
    clearIfSame(rules.field.ruling, gone);
    for (TerrainRow &row : rules.field.terrain)
        clearIfSame(row.ruling, gone);
    for (ShootingMove &row : rules.field.shootingMoves)
        clearIfSame(row.ruling, gone);
}

} // namespace

int removeItem(RuleSet &rules, RulePlace place)
{
    int lost = 0;
    visitList(rules, place.section, [&](auto &list) {
        [[maybe_unused]] const auto item = list.takeAt(place.index);
        const qsizetype before = rules.modifiers.size();
        if constexpr (requires { forget(rules, item.id); })
            forget(rules, item.id);
        lost = int(before - rules.modifiers.size());
    });
    return lost;
}

int replaceChart(RuleSet &rules, const QList<UnitType> &chart)
{
    const qsizetype before = rules.modifiers.size();
    for (const UnitType &type : std::exchange(rules.types, chart)) {
        if (!findById(chart, type.id))
            forget(rules, type.id);
    }
    return int(before - rules.modifiers.size());
}

} // namespace vaward
