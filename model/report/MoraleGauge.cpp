#include "model/report/MoraleGauge.h"

namespace vaward {

MoraleGauge gaugeOf(const RuleSet &rules, const Morale &morale)
{
    if (morale.level && morale.toBreak && rules.breakRule.kind != BreakRule::Kind::RollsEachLoss)
        return {*morale.toBreak, *morale.level};
    return {morale.units - morale.unitsLost, morale.units, true};
}

} // namespace vaward
