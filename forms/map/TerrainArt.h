#pragma once

#include "forms/map/Ink.h"

namespace vaward {

/// The bare table.
void paintGround(const Ink &ink, const QRectF &table);

/// The banks of water and the verges of roads. Painting all of them first makes rivers and roads join.
void paintTerrainRim(const Ink &ink, const Feature &feature);
/// Each kind has a pattern of its own, which tells it without colour.
void paintTerrain(const Ink &ink, const Feature &feature);

} // namespace vaward
