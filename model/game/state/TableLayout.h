#pragma once

#include "model/game/state/Enrolment.h"
#include "rules/battle/Setup.h"

// A scenario's map as the engine's field: the ground, and where everything begins.

namespace vaward {

/// The scenario as it is fought with positions. One with nothing on its map has an open table that fits its
/// armies.
Scenario tableFor(Scenario scenario);

/// The base of a unit of that type, or of a character, in no place yet.
Base baseFor(const RuleSet &rules, const UnitType &type, bool isUnit);

/// Fills in the field, the objectives' markers, and where each piece is to deploy or come on.
void layOutTable(BattleTerms &terms, const Scenario &scenario, const Rulebook &rulebook,
                 const QList<Identity> &identities);

} // namespace vaward
