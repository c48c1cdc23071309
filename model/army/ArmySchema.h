#pragma once

#include "model/army/Army.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {

json::Names<Tincture> jsonNames(json::Of<Tincture>);
json::Names<Arms::Partition> jsonNames(json::Of<Arms::Partition>);
json::Names<Arms::Ordinary> jsonNames(json::Of<Arms::Ordinary>);
json::Schema<OwnAbility> jsonSchema(json::Of<OwnAbility>);
json::Schema<Army> jsonSchema(json::Of<Army>);

} // namespace vaward
