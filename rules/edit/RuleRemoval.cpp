#include "rules/edit/RuleRemoval.h"

#include "rules/edit/NewIds.h"
#include "rules/edit/RuleEdits.h"

namespace vaward {
namespace {

template <class Key>
void clearIfSame(Key &reference, const Key &gone)
{
    if (reference == gone)
        reference = {};
}

/// Whether `reference` is to an item of `before` that `now` lacks.
template <class Item, class Key>
bool isLost(const Key &reference, const QList<Item> &before, const QList<Item> &now)
{
    return findById(before, reference) && !findById(now, reference);
}

void removeRowsThatExcept(RuleSet &rules, const TagId &tag)
{
    rules.modifiers.removeIf(
        [&](const Modifier &row) { return (row.self.none + row.enemy.none).contains(tag); });
    const auto excepts = [&](const auto &row) { return row.who.none.contains(tag); };
    rules.field.terrain.removeIf(excepts);
    rules.field.shootingMoves.removeIf(excepts);
}

void forgetTag(RuleSet &rules, const TagId &gone)
{
    for (Modifier row : std::exchange(rules.modifiers, {})) {
        if (row.per != gone && row.self.survivesWithout(gone) && row.enemy.survivesWithout(gone))
            rules.modifiers.append(row);
    }
    rules.field.forget(gone);
    for (UnitType &type : rules.types)
        type.tags.removeAll(gone);
    // An empty list would open the tag to everyone.
    rules.tags.removeIf(
        [&](const Tag &tag) { return tag.onlyFor == QList{gone} || tag.needs == QList{gone}; });
    for (Tag &tag : rules.tags) {
        tag.grants.removeAll(gone);
        tag.needs.removeAll(gone);
        tag.onlyFor.removeAll(gone);
    }
    for (Routine &routine : rules.routines)
        clearIfSame(routine.tag, gone);
    rules.spells.removeIf(
        [&](const Spell &spell) { return spell.tag == gone || spell.type.text() == gone.text(); });
    for (Spell &spell : rules.spells)
        clearIfSame(spell.quality, gone);
    clearIfSame(rules.defaultQuality, gone);
    clearIfSame(rules.characters.defaultRank, gone);
}

void forgetOptions(RuleSet &rules, const RuleSet &before)
{
    const auto needsLostOption = [&](const auto &item) {
        return isLost(item.option, before.options, rules.options);
    };
    rules.modifiers.removeIf(needsLostOption);
    rules.routines.removeIf(needsLostOption);
    rules.phases.removeIf(needsLostOption);
    rules.passages.removeIf(needsLostOption);
    if (needsLostOption(rules.breakRule))
        rules.breakRule = {};
    for (Modifier &row : rules.modifiers) {
        if (isLost(row.unlessOption, before.options, rules.options))
            row.unlessOption = {};
    }
}

void forgetTestsAndPhases(RuleSet &rules, const RuleSet &before)
{
    const auto needsLostTest = [&](const auto &item) { return isLost(item.test, before.tests, rules.tests); };
    rules.modifiers.removeIf(needsLostTest);
    rules.spells.removeIf(needsLostTest);
    rules.routines.removeIf([&](const Routine &routine) {
        return needsLostTest(routine) || isLost(routine.phase, before.phases, rules.phases);
    });
}

void forgetRulings(RuleSet &rules, const RuleSet &before)
{
    const auto forgetIn = [&](auto &item) {
        if (isLost(item.ruling, before.rulings, rules.rulings))
            item.ruling = {};
    };
    for (const RuleSection section : allRuleSections()) {
        visitList(rules, section, [&](auto &list) {
            if constexpr (requires { list.first().ruling; })
                std::ranges::for_each(list, forgetIn);
        });
    }
    forgetIn(rules.breakRule);
    forgetIn(rules.field);
}

template <class Item, class Key>
bool anyHas(const QList<Item> &items, Key Item::*member, const std::type_identity_t<Key> &key)
{
    return std::ranges::find(items, key, member) != items.end();
}

/// A class serves those who have it, a marker the spells or rolls that leave it.
bool serves(const RuleSet &rules, const Tag &tag)
{
    if (tag.effect == Tag::Effect::OutOfAmmunition)
        return anyHas(rules.modifiers, &Modifier::slot, Slot::Ammunition);
    if (tag.kind == Tag::Kind::Status)
        return anyHas(rules.spells, &Spell::tag, tag.id);
    return tag.kind != Tag::Kind::Class
           || std::ranges::any_of(rules.types,
                                  [&](const UnitType &type) { return type.tags.contains(tag.id); })
           || std::ranges::any_of(rules.tags,
                                  [&](const Tag &other) { return other.grants.contains(tag.id); });
}

bool serves(const RuleSet &rules, const Test &test)
{
    return rules.breakRule.test == test.id || anyHas(rules.routines, &Routine::test, test.id)
           || anyHas(rules.spells, &Spell::test, test.id);
}

bool serves(const RuleSet &rules, const Option &option)
{
    return rules.breakRule.option == option.id || anyHas(rules.routines, &Routine::option, option.id)
           || anyHas(rules.modifiers, &Modifier::option, option.id)
           || anyHas(rules.modifiers, &Modifier::unlessOption, option.id)
           || anyHas(rules.phases, &Phase::option, option.id)
           || anyHas(rules.passages, &Passage::option, option.id);
}

bool serves(const RuleSet &rules, const Ruling &ruling)
{
    return !placesRestingOn(rules, ruling.id).isEmpty();
}

/// Removes the items that served something before, and serve nothing now.
template <class Item>
void removeIdle(RuleSet &rules, const RuleSet &before, QList<Item> RuleSet::*list)
{
    QList<Item> kept = rules.*list;
    kept.removeIf([&](const Item &item) { return serves(before, item) && !serves(rules, item); });
    rules.*list = kept;
}

} // namespace

void removeWhatDepended(RuleSet &rules, const RuleSet &before, Exceptions exceptions)
{
    const RuleSet chosen = rules;
    for (RuleSet last; last != rules;) {
        last = rules;
        for (const Tag &tag : before.tags) {
            // A class or trait that goes with its types widens nothing: no unit that is left could have it.
            const bool widens = !chosen.tag(tag.id) || (tag.kind == Tag::Kind::Status && !rules.tag(tag.id));
            if (widens && exceptions == Exceptions::RemoveRow)
                removeRowsThatExcept(rules, tag.id);
        }
        const QStringList present = takenTagIds(rules);
        for (const QString &id : takenTagIds(before)) {
            if (!present.contains(id))
                forgetTag(rules, TagId(id));
        }
        if (before.tagWith(Tag::Effect::OutOfAmmunition) && !rules.tagWith(Tag::Effect::OutOfAmmunition))
            rules.modifiers.removeIf([](const Modifier &row) { return row.slot == Slot::Ammunition; });
        forgetOptions(rules, before);
        forgetTestsAndPhases(rules, before);
        forgetRulings(rules, before);
        removeIdle(rules, before, &RuleSet::tags);
        removeIdle(rules, before, &RuleSet::tests);
        removeIdle(rules, before, &RuleSet::options);
        removeIdle(rules, before, &RuleSet::rulings);
    }
}

void removeItem(RuleSet &rules, RulePlace place, Exceptions exceptions)
{
    const RuleSet before = rules;
    visitList(rules, place.section, [&](auto &list) { list.removeAt(place.index); });
    removeWhatDepended(rules, before, exceptions);
}

void replaceChart(RuleSet &rules, const QList<UnitType> &chart)
{
    RuleSet before = rules;
    rules.types = chart;
    // Only types that go take anything with them; a class that is merely taken off a type stays.
    for (UnitType &type : before.types) {
        if (const UnitType *kept = findById(chart, type.id))
            type = *kept;
    }
    removeWhatDepended(rules, before);
}

} // namespace vaward
