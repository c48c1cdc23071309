#pragma once

#include "rules/set/RuleSetSchema.h"

namespace vaward {

json::Schema<BaseSize> jsonSchema(json::Of<BaseSize>);
json::Schema<TerrainRow> jsonSchema(json::Of<TerrainRow>);
json::Schema<Fact> jsonSchema(json::Of<Fact>);
json::Schema<ShootingMove> jsonSchema(json::Of<ShootingMove>);
json::Schema<FieldRules> jsonSchema(json::Of<FieldRules>);

json::Names<TerrainRow::Effect> jsonNames(json::Of<TerrainRow::Effect>);
json::Names<Fact::Kind> jsonNames(json::Of<Fact::Kind>);
json::Names<Fact::Holder> jsonNames(json::Of<Fact::Holder>);
json::Names<ShootingMove::Kind> jsonNames(json::Of<ShootingMove::Kind>);
json::Names<FieldRules::Turning> jsonNames(json::Of<FieldRules::Turning>);
json::Names<FieldRules::Leaving> jsonNames(json::Of<FieldRules::Leaving>);
json::Names<FieldRules::Clause> jsonNames(json::Of<FieldRules::Clause>);

} // namespace vaward
