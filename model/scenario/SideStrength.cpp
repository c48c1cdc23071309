#include "model/scenario/SideStrength.h"

#include "model/scenario/Selections.h"

namespace vaward {

SideStrength strengthOf(const Scenario &scenario, SideId side, Audience audience)
{
    SideStrength strength;
    for (const Force &force : scenario.side(side).forces) {
        for (const Entry &entry : force.army.entries) {
            for (const UnitNumber number : entry.numbers) {
                const Reinforcement *arrival = scenario.arrivalOf(force.id, entry, number);
                strength.unitsAtStart += arrival ? 0 : 1;
                strength.unitsOnceReinforced += !arrival || maySee(audience, scenario, *arrival) ? 1 : 0;
            }
        }
    }
    const int bonus = scenario.side(side).moraleBonus;
    strength.atStart = moraleAccount(*scenario.rules, scenario.options, strength.unitsAtStart, bonus,
                                     scenario.side(side).moraleDice);
    strength.onceReinforced = moraleAccount(*scenario.rules, scenario.options, strength.unitsOnceReinforced,
                                            bonus, scenario.side(side).moraleDice);
    strength.hasMoraleLevel =
        strength.atStart.breakPoint && scenario.rules->breakRule.kind != BreakRule::Kind::RollsEachLoss;
    return strength;
}

QList<UnitNumber> unitsOf(const Scenario &scenario, const Selection &selection)
{
    const Force *force = scenario.force(selection.force);
    return force ? selectedUnits(force->army, selection) : QList<UnitNumber>();
}

} // namespace vaward
