#pragma once

#include "forms/tracker/TileFace.h"
#include "model/game/GameSession.h"

namespace vaward {

/// "A4 Archers".
QString pieceTitle(const Piece &piece);
/// "2 of 4", "routed"; empty where there is nothing to tell.
QString pieceCondition(const GameState &state, const Piece &piece);
/// Whether it has hits of its own, and can be one of the two in a combat.
bool fights(const Piece &piece);
/// "Move 12" · Melee 5/3", as they stand now.
QString pieceFigures(const GameSession &session, const Piece &piece, const DistanceStyle &style);

/// A side's tiles by division, without those that are secret.
QList<TileGroup> tileGroupsOf(const GameSession &session, SideId side, const QColor &colour);

} // namespace vaward
