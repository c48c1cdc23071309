#pragma once

#include "forms/rules/Prose.h"

namespace vaward {

/// Those that have anything to read.
QList<RuleSection> sectionsToRead(const RuleSet &rules);
/// The name of the anchor at the head of a section.
QString anchorOf(RuleSection section);

/// A whole rule set, to read through.
Prose rulesProse(const RuleSet &rules, const DistanceStyle &style);
/// What a player's version has changed.
Prose differencesProse(const RuleSet &rules, const DistanceStyle &style);

} // namespace vaward
