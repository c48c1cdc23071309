#pragma once

#include "model/army/Army.h"

// The unit types, abilities and spells that a player has made for one army.

namespace vaward {

/// Each adds the item, under its own id if that is free and otherwise under one made from its name.
TypeId addOwnType(Army &army, UnitType type);
TagId addOwnAbility(Army &army, OwnAbility ability);
SpellId addOwnSpell(Army &army, Spell spell);

/// Takes it from every character too.
void removeOwnAbility(Army &army, const TagId &ability);
void removeOwnSpell(Army &army, const SpellId &spell);

/// Makes `chart` the army's, and keeps as its own only the types that differ from the rules'. Whoever was of
/// a type that has gone takes the type that it counted as, and units keep its name.
void setChart(Army &army, const QList<UnitType> &chart);

} // namespace vaward
