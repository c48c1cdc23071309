#pragma once

#include "model/game/state/GameState.h"
#include "rules/battle/Orders.h"

// What the tracker says of a piece and of the phase.

namespace vaward {

/// Short texts for its tile, without its characters: "Ward · 2 turns", "has shot".
QStringList badgesOf(const GameState &state, const Piece &piece, const DistanceStyle &distances = {});
/// A magician's spells, abilities and the like, a line each.
QStringList detailsOf(const GameState &state, const Piece &piece, const DistanceStyle &distances = {});
/// The rules that Vaward cannot run, for the present phase.
QList<RuleText> remindersOf(const GameState &state, const DistanceStyle &distances = {});

/// Whether picking these two more likely means a shot or a melee.
CombatKind likelyCombat(const GameState &state, Both<PieceId> pair);

} // namespace vaward
