#pragma once

#include "rules/battle/State.h"

namespace vaward {

/// What a bar or a chart shows of a side's morale.
struct MoraleGauge
{
    int left = 0;
    int whole = 0;
    /// The rules give no level to wear down, so these are the units in the field and all the units.
    bool countsUnits = false;
};

MoraleGauge gaugeOf(const RuleSet &rules, const Morale &morale);

} // namespace vaward
