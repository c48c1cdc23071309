#include "model/scenario/Defaults.h"

#include "model/scenario/SideStrength.h"

namespace vaward {

Objective usualObjective(const Scenario &scenario)
{
    return strengthOf(scenario, SideId::A).hasMoraleLevel ? Objective{.morale = 1} : Objective{.points = 1};
}

VictoryCondition usualCondition(const Scenario &scenario)
{
    VictoryCondition condition{VictoryCondition::Kind::HoldObjectives, VictoryCondition::Grade::Minor};
    for (const Objective &objective : scenario.objectives)
        condition.objectives.append(objective.id);
    if (condition.objectives.isEmpty()) {
        condition.kind = VictoryCondition::Kind::Survive;
        condition.side = SideId::A;
    }
    return condition;
}

Modifier usualModifier(const RuleSet &rules)
{
    return {.slot = rules.melee.dice == Mechanic::DiceFrom::One ? Slot::Score : Slot::Dice};
}

} // namespace vaward
