#pragma once

#include "app/cli/Verb.h"
#include "model/scenario/Scenario.h"

namespace vaward {

/// The game that a verb's files stand for.
struct ScenarioInput
{
    /// With the options of --option turned on.
    Scenario scenario;
    /// The files held two armies, and no scenario.
    bool ofTwoArmies = false;
    ExitStatus status = ExitStatus::Done;
};

/// The files must hold one scenario or two armies. The verb must have --rules, --as and --option.
Result<ScenarioInput> readScenario(const Invocation &invocation, const QStringList &paths);

} // namespace vaward
