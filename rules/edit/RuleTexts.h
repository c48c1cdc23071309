#pragma once

#include "rules/edit/RuleSections.h"

namespace vaward {

/// Calls `visit` with each text of `rules` that says what the rules are, and its place. Names and credits are
/// not among them.
void forEachText(RuleSet &rules, const std::function<void(RulePlace, RuleText &)> &visit);

} // namespace vaward
