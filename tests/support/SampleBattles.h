#pragma once

#include "model/commander/Battlefield.h"

namespace vaward::samples {

/// As in the names of their files.
inline const QStringList exampleScenarioNames{"cattle-raid", "ford-at-dusk", "border-ridge", "southam",
                                              "sullas-ditches"};

Scenario exampleScenario(const QString &name);
/// So many units of one kind a side, on a small open table with no turn limit. It is quickly fought.
Scenario skirmish(int unitsOfA, int unitsOfB);
/// Throws where it cannot be fought.
std::shared_ptr<const Battlefield> battlefieldOf(const Scenario &scenario);

} // namespace vaward::samples
