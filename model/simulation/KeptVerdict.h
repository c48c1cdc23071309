#pragma once

#include "model/scenario/Scenario.h"
#include "rules/base/Result.h"

// The verdict that a host wants in the briefing. The library keeps it for the scenario exactly as it was
// fought, so that no briefing carries the verdict on an earlier version.

namespace vaward {

class Library;

/// Empty where there is none for the scenario as it stands.
QString keptVerdict(const Library &library, const Scenario &scenario);
/// An empty one takes it out.
Result<> keepVerdict(Library &library, const Scenario &scenario, const QString &verdict);

} // namespace vaward
