#pragma once

#include "rules/battle/Objection.h"
#include "rules/battle/Orders.h"
#include "rules/battle/Setup.h"

// With positions on: how far a piece may go, and where it may attack.

namespace vaward {

/// Its move in inches, as spells, tests and any shot in this turn leave it. Where moves are rolled and it has
/// yet to roll, this is the most that the dice could give.
double moveAllowance(const Setup &setup, const Piece &piece);
/// It has not yet made its move in this turn.
inline bool mayStillMove(const Piece &piece)
{
    return piece.travelled == 0;
}

/// What the ground lets it cover of a straight move, whoever else is there.
double groundAllows(const Setup &setup, const Piece &piece, Point direction, double length, double allowance);

/// Why the unit may not attack that enemy from where it stands, however far it is.
Objection objectionToAttack(const Setup &setup, const State &state, const Piece &unit, const Piece &enemy);
/// The move that brings its front against the face of the enemy that it must hit. Where units square up, it
/// stands `offset` inches along from the middle of the face. It is not judged.
order::Advance attackOn(const Setup &setup, const Piece &unit, const Piece &enemy, double offset = 0);

/// The turn that brings its front to an enemy that has hit another face.
order::Face turnOn(const State &state, const Piece &unit, PieceId enemy);
/// Its base once it has turned, and closed up again with an enemy that it then faces.
Base turnedToFace(const State &state, const Piece &unit, double facing);

/// The edge that a place is beyond; nothing for one on the table.
std::optional<Edge> edgeCrossed(const Field &field, Point place);
/// Whether the side has a victory condition for leaving by that edge.
bool isExitFor(const Setup &setup, SideId side, Edge edge);

/// The nearest place to `wanted`, within `radius`, where the piece may stand clear of others and of the
/// enemy.
std::optional<Base> roomFor(const Setup &setup, const State &state, const Piece &piece, const Base &wanted,
                            double radius);

/// The inches that a spell reaches; endless where the rules set no range.
double spellRange(const Setup &setup, const Spell &spell);

} // namespace vaward
