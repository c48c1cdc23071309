#pragma once

#include "rules/edit/RuleFields.h"
#include "rules/edit/RuleSections.h"

namespace vaward {

/// The fields of the item or section at `place`; none for a modifier, which a ModifierDraft describes. Their
/// keys are those of the rule set's file.
RuleFields fieldsAt(RuleSet &rules, RulePlace place);

// These two may also be an army's own.
/// All but its name and figures, which the chart holds. Only an army's own type has `like`.
RuleFields typeFields(const RuleSet &rules, UnitType &type, bool armysOwn = false);
RuleFields spellFields(const RuleSet &rules, Spell &spell);

} // namespace vaward
