#pragma once

#include "model/army/Army.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {

json::Schema<OwnAbility> jsonSchema(json::Of<OwnAbility>);
json::Schema<Army> jsonSchema(json::Of<Army>);

} // namespace vaward
