#pragma once

#include "model/scenario/Scenario.h"

// What a new part of a scenario starts as, so that it means something before it is edited.

namespace vaward {

/// Worth morale where armies have a level of it, and otherwise a point.
Objective usualObjective(const Scenario &scenario);
/// Holding the objectives, or where there are none, holding out.
VictoryCondition usualCondition(const Scenario &scenario);
/// One more die in melee, or one more on the die where a unit rolls only one.
Modifier usualModifier(const RuleSet &rules);

} // namespace vaward
