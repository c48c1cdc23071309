#pragma once

#include "rules/edit/EditorProblems.h"

namespace vaward {

/// A warning for each quality, trait, ability, marker or spell that no longer does what it did in the
/// original rules but still has the original's text, which cards and sheets would print.
QList<EditorProblem> staleTexts(const RuleSet &version);

} // namespace vaward
