#pragma once

#include "rules/edit/RuleFields.h"

// The forms for the rules of the table: RuleSet::field, and facts. A scenario's forms use them too.

namespace vaward {

/// All but the rows. A clause that is changed is no longer a ruling.
RuleFields movementFields(RuleSet &rules);
RuleFields shootingMoveFields(const RuleSet &rules, ShootingMove &row);
RuleFields terrainRowFields(const RuleSet &rules, TerrainRow &row);

/// The rows of one piece of a map, with buttons that add and remove one.
void addOwnTerrainRows(RuleFields &fields, const RuleSet &rules, QList<TerrainRow> &rows);
void addFacts(RuleFields &fields, const RuleSet &rules, QList<Fact> &facts);
void addOwnBase(RuleFields &fields, const RuleSet &rules, std::optional<BaseSize> &base);

/// The types, classes, qualities, traits, abilities and markers: what a unit is outside a combat.
RuleChoices unitChoices(const RuleSet &rules);

} // namespace vaward
