#pragma once

#include "model/game/Game.h"
#include "model/scenario/ScenarioSchema.h"

namespace vaward {

json::Schema<Step> jsonSchema(json::Of<Step>);
json::Schema<Game> jsonSchema(json::Of<Game>);

} // namespace vaward
