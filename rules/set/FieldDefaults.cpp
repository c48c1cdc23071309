#include "rules/set/FieldDefaults.h"

#include "rules/set/BuiltInRules.h"

namespace vaward {
namespace {

FieldRules plainField(const Scale &scale)
{
    using enum Terrain;
    const double inch = convertedDistance(1, {}, scale);
    return {.base = {scale.baseMillimetres, scale.baseMillimetres},
            .keepFromEnemy = inch,
            .groupDistance = inch,
            .shootingMoves = {{.kind = ShootingMove::Kind::Share, .value = 1}},
            .terrain = {{.kinds = {Marsh, Lake, River}},
                        {.kinds = {Hill, Wood, Building, Town}, .effect = TerrainRow::Effect::BlocksSight}}};
}

/// A text that the player has reworded stays.
template <class Item>
void dropReplacedTexts(QList<Item> &items)
{
    for (Item item : std::exchange(items, {})) {
        if (const auto left = replacedTexts().find(item.text.source); left != replacedTexts().end()) {
            if (left->text.isEmpty())
                continue;
            item.text = left->text;
            if constexpr (std::is_same_v<Item, Passage>)
                item.title = left->title;
        }
        items.append(item);
    }
}

/// A row that the built-in set has since narrowed to units with a character is narrowed too.
void narrowToJoinedUnits(RuleSet &rules, const RuleSet &original)
{
    const auto isOfCharacter = [&](const TagId &id) {
        return rules.tag(id) && rules.tag(id)->kind == Tag::Kind::Character;
    };
    for (const Modifier &narrow : original.modifiers) {
        Modifier wide = narrow;
        wide.self.any.clear();
        if (wide != narrow && std::ranges::all_of(narrow.self.any, isOfCharacter))
            std::ranges::replace(rules.modifiers, wide, narrow);
    }
}

void inheritField(RuleSet &rules, RuleSet original)
{
    if (rules.scale.unit != original.scale.unit)
        changeFieldDistances(original, [from = original.scale, &rules](double distance) {
            return convertedDistance(distance, from, rules.scale);
        });
    narrowToJoinedUnits(rules, original);
    dropReplacedTexts(rules.passages);
    dropReplacedTexts(rules.terrain);
    rules.field = original.field;
    const double growth = rules.scale.baseMillimetres / original.scale.baseMillimetres;
    for (double *side : {&rules.field.base.frontage, &rules.field.base.depth})
        *side = std::clamp(*side * growth, 5.0, 1000.0);
    for (const TagId &tag : original.field.tags()) {
        if (!rules.tag(tag) && !rules.type(TypeId(tag.text())))
            rules.field.forget(tag);
    }
    for (Tag &tag : rules.tags) {
        const Tag *theirs = original.tag(tag.id);
        if (theirs && tag.kind == Tag::Kind::Situation && tag.facts.isEmpty())
            tag.facts = theirs->facts;
    }
    QList<RulingId> cited{rules.field.ruling};
    std::ranges::transform(rules.field.terrain, std::back_inserter(cited), &TerrainRow::ruling);
    std::ranges::transform(rules.field.shootingMoves, std::back_inserter(cited), &ShootingMove::ruling);
    for (const Ruling &ruling : std::as_const(original.rulings)) {
        if (cited.contains(ruling.id) && !findById(rules.rulings, ruling.id))
            rules.rulings.append(ruling);
    }
}

} // namespace

RuleSet withFieldRules(RuleSet rules)
{
    if (!std::exchange(rules.lacksField, false))
        return rules;
    if (const std::optional<SharedRules> original = originalOf(rules))
        inheritField(rules, **original);
    else
        rules.field = plainField(rules.scale);
    return rules;
}

SharedRules withFieldRules(const SharedRules &rules)
{
    return rules->lacksField ? SharedRules(withFieldRules(*rules)) : rules;
}

bool areSameRules(const SharedRules &one, const SharedRules &other)
{
    return one == other
           || (one->lacksField != other->lacksField && withFieldRules(one) == withFieldRules(other));
}

} // namespace vaward
