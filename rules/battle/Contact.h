#pragma once

#include "rules/battle/Orders.h"
#include "rules/battle/Setup.h"

// With positions on: who touches whom, who sees whom, and what that makes of a combat.

namespace vaward {

/// A unit that stands on the table, and so is in the way of others. Characters block nobody.
inline bool takesRoom(const Piece &piece)
{
    return piece.isUnit() && piece.isOnTable() && piece.isPlaced;
}

/// Its own, or that of the unit that a character is with.
inline const Base &baseOf(const State &state, const Piece &piece)
{
    return piece.with && !piece.isUnit() ? state[piece.with].base : piece.base;
}

/// The face of `own` that `enemy` has its front against. It is the front where the enemy's front is
/// elsewhere.
BaseFace faceHit(const Field &field, const Base &own, const Base &enemy);
/// Whether `own` has its front against the enemy, and so may strike it.
bool hasInFront(const Field &field, const Base &own, const Base &enemy);
/// Either has its front against the other.
bool areInContact(const Field &field, const Base &one, const Base &other);
bool isHeldInFront(const Setup &setup, const State &state, const Piece &unit);
/// Whether no other attacker is on that face of the enemy.
bool isFaceFree(const Setup &setup, const State &state, const Piece &enemy, BaseFace face, PieceId attacker);

enum class Sight : std::uint8_t { Blocked, Clear, Overhead };

/// From the middle of its front edge to the nearest point of the target.
Sight sightOf(const Setup &setup, const State &state, const Piece &unit, const Piece &target);
double rangeOf(const State &state, const Piece &unit, const Piece &target);

/// The two, with the situations that the table gives them.
Both<order::Combatant> asTheyStand(const Setup &setup, const State &state, CombatKind kind,
                                   Both<PieceId> pair);

/// Whether they are near enough, and face alike enough, to be of one group for orders and control.
bool areGrouped(const Field &field, const Base &one, const Base &other);
/// Whether `rear` stands right behind `front`, and faces the same way.
bool isRightBehind(const Base &rear, const Base &front);
/// Whether the side has a unit within the objective's radius.
bool isAtObjective(const Setup &setup, const State &state, ObjectiveIndex objective, SideId side);

} // namespace vaward
