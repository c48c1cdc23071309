#pragma once

#include "model/scenario/Scenario.h"

// The enemy sees the numbers of all but the secret troops, so a gap in them gives those away.

namespace vaward {

/// The codes of the side's secret units and characters that come before one that is not secret.
QStringList betrayingGaps(const Scenario &scenario, SideId side);

/// Gives the secret troops the last numbers. A gap remains only where two of its armies have some.
void numberSecretTroopsLast(Scenario &scenario, SideId side);

} // namespace vaward
