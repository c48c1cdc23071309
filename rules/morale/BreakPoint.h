#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// The number of units whose loss, with nothing else, brings on the army morale rule; nothing where there is
/// none. `bonus` is a scenario's. Where the army rolls at each loss it goes on the roll instead, not on this
/// number.
std::optional<int> breakPoint(const BreakRule &rule, const Options &options, int units, int bonus = 0);

struct MoraleAccount
{
    std::optional<int> breakPoint;
    /// "breaks on losing 11 units or leaders".
    Message consequence;
    /// "half of 21, rounded up"; empty where there is nothing to work out.
    Message working;

    /// Both, with a colon between.
    Message sentence() const;
};

/// `dice` is how many the army rolls, where it does so at each loss.
MoraleAccount moraleAccount(const RuleSet &rules, const Options &options, int units, int bonus = 0,
                            int dice = 1);

} // namespace vaward
