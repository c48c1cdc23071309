#pragma once

#include "forms/paper/cards/Card.h"
#include "forms/paper/sheets/Scope.h"

namespace vaward::paper {

/// What the unit rolls against each of the enemies, in front, in the flank and in shooting: first with their
/// names, and then as a fallback with their emblems alone. `rulebook` has the scenario's special rules.
QList<Card::Part> needsParts(const Rulebook &rulebook, const RuleScope &scope, const Troops &unit,
                             const QList<TroopKind> &enemies);

/// What the terrain in scope does to the unit: first in full, and then as ever shorter fallbacks to its move
/// alone.
QList<Card::Part> groundParts(const RuleScope &scope, const Troops &unit);

} // namespace vaward::paper
