#pragma once

#include "forms/paper/sheets/Scope.h"

namespace vaward::paper {

/// How much a table of who needs what tells.
struct NeedsStyle
{
    /// Without them, a kind of unit is a type.
    bool withTraits = true;
    bool withFlanks = false;
    double points = 7.5;
};

/// Who needs what: for each of a side's kinds of unit, what it rolls against each of the enemy's in the open.
/// Rows that read the same are one. The rules' own types stand in for a side that has no army.
Flow needsFlow(const PackSource &source, const RuleScope &scope, double width, const NeedsStyle &style);

/// Whether qualities and traits would make too many kinds to read.
bool hasTooManyKinds(const PackSource &source);

} // namespace vaward::paper
