#pragma once

#include "rules/set/Terrain.h"

namespace vaward {

/// How far some units may move in a turn in which they shoot.
struct ShootingMove
{
    enum class Kind {
        MovesOrShoots,
        /// `value` times its move.
        Share,
        /// `value` at most.
        Distance
    };

    /// Every unit where it is empty.
    Condition who;
    Kind kind = Kind::MovesOrShoots;
    double value = 0;
    /// It may shoot first and move afterwards.
    bool movesAfter = false;
    RulingId ruling;

    bool operator==(const ShootingMove &) const = default;
};

/// How units stand, move and see on the table. Distances are in the rule set's unit, and angles in degrees to
/// either side of straight ahead. A list of tags means the units that have any of them; a type is a tag too.
struct FieldRules
{
    enum class Turning {
        Free,
        /// At half speed, unless it goes within `aheadAngle` of ahead.
        HalfSpeed,
        /// Freely, but no corner goes further than its move.
        Corners,
        /// A pivot, one straight line and a pivot. An attack has no second pivot.
        Pivots
    };
    enum class Leaving {
        Never,
        /// By a move straight back.
        MovesBack,
        /// Instead of fighting it may retreat, as far as a loser does.
        Retreats
    };
    /// A part of these rules that can be marked as a ruling. Rows carry their own.
    enum class Clause {
        Base,
        Turning,
        KeepFromEnemy,
        AttackArc,
        ShootingArc,
        ShootsIntoMelee,
        AttacksAfterShooting,
        Leaving,
        TurnsToFace,
        SquaresUp,
        Flyers,
        PassThrough,
        Overhead,
        Groups
    };

    /// Of a type that has none of its own.
    BaseSize base;

    Turning turning = Turning::Free;
    double aheadAngle = 22.5;
    /// They turn freely, whatever `turning` says.
    QList<TagId> turnFreely;
    /// Unless it attacks.
    double keepFromEnemy = 1;
    /// They go over units and terrain.
    QList<TagId> flyers;
    /// They pass through friends, and friends through them.
    QList<TagId> passThrough;
    /// Friends as near as this, and facing alike within the angle, are one group for orders and control.
    double groupDistance = 1;
    double groupAngle = 22.5;

    double attackArc = 90;
    /// On contact an attacker lines up with the face that it hit, for free.
    bool squaresUp = true;
    /// A unit that is not held in front turns to face an attacker at the end of the enemy's movement.
    /// Otherwise it does so in its own move.
    bool turnsToFaceFree = false;
    Leaving leaving = Leaving::Never;

    double shootingArc = 90;
    QList<TagId> shootAllRound;
    /// The first that applies counts. With none, a unit moves or shoots.
    QList<ShootingMove> shootingMoves;
    bool shootsIntoMelee = false;
    /// In the same turn.
    bool attacksAfterShooting = false;
    /// From a hill they shoot over a unit on lower ground that is `overheadClearance` clear of both.
    QList<TagId> shootOverhead;
    double overheadClearance = 0;

    QList<TerrainRow> terrain;

    /// The clauses that are Vaward's ruling, not the author's, and that ruling.
    QList<Clause> ruled;
    RulingId ruling;

    /// Every tag that a list or a row names.
    QList<TagId> tags() const;
    /// Takes `tag` out of every list and condition, and drops the rows that could no longer apply.
    void forget(const TagId &tag);

    bool operator==(const FieldRules &) const = default;
};

} // namespace vaward
