#include "model/scenario/Ground.h"

namespace vaward {

std::optional<Terrain> kindInPlay(const Feature &feature)
{
    if (feature.kind != Feature::Kind::Terrain || feature.rule.kind == GroundRule::Kind::Open)
        return std::nullopt;
    return feature.rule.kind == GroundRule::Kind::CountsAs ? feature.rule.countsAs : feature.terrain;
}

QList<TerrainRow> rowsInPlay(const Feature &feature, const FieldRules &field)
{
    const std::optional<Terrain> kind = kindInPlay(feature);
    if (!kind)
        return {};
    if (feature.rule.kind == GroundRule::Kind::OwnRows)
        return feature.rule.rows;
    const bool impassable = feature.rule.kind == GroundRule::Kind::Impassable;
    QList<TerrainRow> rows;
    if (impassable)
        rows.append({.effect = TerrainRow::Effect::Forbidden});
    for (const TerrainRow &row : field.terrain) {
        if (row.kinds.contains(*kind) && (!impassable || row.effect == TerrainRow::Effect::BlocksSight))
            rows.append(row);
    }
    return rows;
}

} // namespace vaward
