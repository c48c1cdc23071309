#pragma once

#include "forms/paper/layout/Section.h"
#include "forms/paper/sheets/Scope.h"

namespace vaward::paper {

/// The rules in scope in sentences, in the order of play. With armies, their rosters explain traits and
/// spells.
QList<Section> ruleSections(const PackSource &source, const RuleScope &scope);

/// The rulings that bear on the rules in scope.
Section rulingsSection(const RuleScope &scope);

} // namespace vaward::paper
