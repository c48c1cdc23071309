#pragma once

#include "rules/edit/RuleFields.h"

namespace vaward {

RuleFields phaseFields(const RuleSet &rules, Phase &phase);
RuleFields testFields(Test &test);
/// Only those that its kind reads.
RuleFields routineFields(const RuleSet &rules, Routine &routine);

/// A routine of `kind` that works as it stands, as far as `rules` have phases and tests for it.
Routine newRoutine(const RuleSet &rules, Routine::Kind kind);

} // namespace vaward
