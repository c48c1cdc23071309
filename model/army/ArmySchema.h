#pragma once

#include "model/army/Army.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {

json::Schema<Army> jsonSchema(json::Of<Army>);

} // namespace vaward
