#pragma once

#include "model/game/state/GameState.h"

// What the log, the prompts and the commands all call things.

namespace vaward {

/// A unit's code, or a character's name.
Message labelOf(const GameState &state, PieceId piece);
Message labelsOf(const GameState &state, const Pieces &pieces);
QList<PieceCode> codesOf(const GameState &state, const Pieces &pieces);
/// "A4 Archers".
QString pieceTitle(const GameState &state, const Piece &piece);
/// What its name does not say: its type, quality and traits.
QStringList unitDetails(const GameState &state, const Piece &unit);
/// "A3 is destroyed."
Message placeText(const GameState &state, PieceId piece, Place place);

Message sideName(const GameState &state, SideId side);
/// The places in GameSetup::divisions() of those that have any piece.
QList<int> divisionsOf(const GameState &state, SideId side);
/// Never empty.
Message divisionName(const GameState &state, int division);
/// "Turn 2, The Midlish Host: Melee".
Message momentText(const GameState &state);

/// "2 hits".
Message hitsText(int hits);

/// "Rage 2".
Message markerName(const GameState &state, const Marker &marker);
/// "Ward · 2 turns".
Message markerText(const GameState &state, const Marker &marker);
/// What `unmark` knows it by.
QString markerWord(const GameState &state, const Marker &marker);
/// "the pursuit".
Message pendingName(Pending::Kind kind);

} // namespace vaward
