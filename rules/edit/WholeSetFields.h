#pragma once

#include "rules/edit/RuleFields.h"
#include "rules/edit/RuleSections.h"

namespace vaward {

/// The fields of a section that is one form, not a list.
RuleFields wholeSetFields(RuleSet &rules, RuleSection section);

} // namespace vaward
