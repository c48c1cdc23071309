#pragma once

#include "forms/tracker/tiles/TileFace.h"
#include "model/game/state/GameState.h"

namespace vaward {

/// "2 of 4", "routed"; empty where there is nothing to tell.
QString pieceCondition(const GameState &state, const Piece &piece);
/// "Move 12" · Melee 5/3", as they stand now.
QString pieceFigures(const GameState &state, const Piece &piece, const DistanceStyle &style);

/// A side's tiles by division, without those that are secret.
QList<TileGroup> tileGroupsOf(const GameState &state, SideId side, const QColor &colour,
                              const DistanceStyle &style);

} // namespace vaward
