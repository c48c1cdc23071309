#pragma once

#include "rules/edit/EditorProblems.h"

namespace vaward {

/// A warning for each text of a player's version that sheets would print and that may be untrue: it names
/// something that the original has and the version has not, or it is still the original's although what it
/// tells of has changed.
QList<EditorProblem> staleTexts(const RuleSet &version);
/// The same against any earlier state of the rules.
QList<EditorProblem> staleTexts(const RuleSet &version, const RuleSet &earlier);

/// Takes the stale sentences out, and removes the passages and notes that are then empty. The texts of
/// modifiers, routines and rulings stay.
void clearStaleTexts(RuleSet &version, const RuleSet &earlier);

} // namespace vaward
