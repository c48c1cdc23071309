#pragma once

#include "rules/edit/RuleFields.h"

// Fields that many parts of a rule set have.

namespace vaward {

/// A text in which distances go in braces.
void addProse(RuleFields &fields, const QString &key, const QString &label, RuleText &text);
void addNameAndText(RuleFields &fields, RuleText &name, RuleText &text);
RuleField &addWords(RuleFields &fields, QStringList &words);
/// Nothing where the rules have no options.
void addOption(RuleFields &fields, const RuleSet &rules, OptionId &option);
/// Nothing where the rules have no rulings.
void addRuling(RuleFields &fields, const RuleSet &rules, RulingId &ruling);

} // namespace vaward
