#pragma once

#include "model/scenario/Scenario.h"

// A scenario has its own copies of its armies. These take in the library's later versions.

namespace vaward {

/// What taking `latest` would change in the force, as translated phrases; empty where nothing would.
QStringList armyChanges(const Force &force, const Army &latest);
/// The army stays with the version of its rules that the scenario has, or the house rules made from them.
void updateForce(Scenario &scenario, ForceId force, const Army &latest);

} // namespace vaward
