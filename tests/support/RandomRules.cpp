#include "tests/support/RandomRules.h"

#include "rules/set/RuleProblems.h"

namespace vaward {
namespace {

template <class Item>
Item oneOf(const QList<Item> &items, SeededDice &random)
{
    return items[random.below(int(items.size()))];
}

Mechanic randomMechanic(SeededDice &random)
{
    const auto hitOn = Mechanic::HitOn(random.below(4));
    const auto dice =
        hitOn == Mechanic::HitOn::Score ? Mechanic::DiceFrom::One : Mechanic::DiceFrom(random.below(4));
    return {dice, hitOn, 2 + random.below(5), 1 + random.below(2), 5 + random.below(3)};
}

Modifier randomModifier(const RuleSet &rules, SeededDice &random)
{
    Modifier row{.label = {"row"}, .when = Occasion(random.below(4))};
    row.slot = oneOf(slotsFor(row.when), random);
    row.op = oneOf(operationsFor(row.slot), random);
    row.value = row.op == Operation::Add ? random.below(3) - 1 : 2 + random.below(2);
    if (row.op == Operation::Multiply)
        row.value = random.below(2) == 0 ? 0.5 : 2;
    if (row.slot == Slot::Dice && rules.melee.hitOn == Mechanic::HitOn::Score) {
        row.op = Operation::Exactly;
        row.value = 2;
    }
    row.faces = Faces::atMost(1).with(random.nextFace());
    row.self.all = {oneOf(rules.tags, random).id};
    if (row.when != Occasion::Always && random.below(2) == 0)
        row.enemy.none = {oneOf(rules.tags, random).id};
    row.group = random.below(3) == 0 ? "group" : "";
    return row;
}

Troops randomTroops(const Rulebook &rulebook, SeededDice &random)
{
    Troops troops{oneOf(rulebook.rules().types, random)};
    const int rarity = std::max(3, int(rulebook.rules().tags.size()) / 3);
    for (const Tag &tag : rulebook.rules().tags) {
        if (tag.kind != Tag::Kind::Class && mayHave(troops.type, tag) && random.below(rarity) == 0)
            troops.tags.insert(tag.id, tag.isCounted() ? 1 + random.below(2) : 1);
    }
    troops.hits = random.below(rulebook.fighter(troops).health.left);
    return troops;
}

} // namespace

RuleSet randomRules(SeededDice &random)
{
    RuleSet rules{.id = DocumentId("random"), .name = {"Random"}};
    rules.shooting = randomMechanic(random);
    rules.melee = randomMechanic(random);
    rules.course = {random.below(2) == 0, random.below(2) == 0, random.below(2) == 0, random.below(2) == 0};
    rules.phases = {{PhaseId("all"), {"All"}}};
    for (const char *id : {"red", "green", "blue"}) {
        UnitType type{TypeId(id), {id}};
        for (int &figure : type.figures.values)
            figure = 1 + random.below(4);
        rules.types.append(type);
    }
    const auto attachment = random.below(2) == 0 ? Tag::Effect::TakesOverflow : Tag::Effect::TakesHitsFirst;
    rules.tags = {{.id = TagId("one"), .name = {"One"}},
                  {.id = TagId("two"), .name = {"Two"}},
                  {.id = TagId("brief"), .name = {"Brief"}, .fleeting = true},
                  {.id = TagId("with"), .name = {"With"}, .most = 2, .effect = attachment}};
    for (int row = 0; row < 8; ++row)
        rules.modifiers.append(randomModifier(rules, random));
    return rules;
}

Combat randomCombat(const Rulebook &rulebook, SeededDice &random)
{
    return {random.below(3) == 0 ? CombatKind::Shooting : CombatKind::Melee,
            {randomTroops(rulebook, random), randomTroops(rulebook, random)}};
}

} // namespace vaward
