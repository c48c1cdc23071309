#pragma once

#include "rules/set/Modifier.h"

namespace vaward {

enum class Terrain { Hill, Wood, Marsh, Lake, River, Ford, Bridge, Road, Building, Town, Obstacle };

/// One flat row: terrain of these kinds has this effect on these units. Every row that applies counts. Flyers
/// heed only Forbidden and NoStopping, and only where they land.
struct TerrainRow
{
    enum class Effect {
        Forbidden,
        /// It may cross, but not end its move there.
        NoStopping,
        /// Its move ends as it enters.
        StopsMove,
        /// It moves at `value` times its speed there.
        Speed,
        /// Entering takes `value` off its move.
        Cost,
        /// A move that is wholly on it, and is no attack, is `value` longer.
        Bonus,
        /// For everyone, whatever `who` says; but not the piece that either unit is in.
        BlocksSight
    };

    /// Unread among a map piece's own rows.
    QList<Terrain> kinds;
    /// Every unit where it is empty.
    Condition who;
    Effect effect = Effect::Forbidden;
    double value = 0;
    RulingId ruling;

    bool takesDistance() const { return effect == Effect::Cost || effect == Effect::Bonus; }
    bool operator==(const TerrainRow &) const = default;
};

/// Something that is so on the table for one of the two units of a combat, and ticks a situation for it.
struct Fact
{
    enum class Kind {
        /// It is in one of `terrain`.
        InTerrain,
        /// The enemy is in one of `terrain`, and it is not.
        EnemyInTerrain,
        ObstacleBetween,
        HitInFlank,
        HitInRear,
        HitInFlankOrRear,
        /// In this turn.
        MovedIntoMelee,
        /// The range is `distance` at most.
        WithinRange,
        /// The tag's number is that of the friends beside it that are not in contact.
        FriendsBeside,
        /// A friend of its type is right behind it. The tag's number is the strength that he has left.
        FriendBehind,
        ShootsOverUnit
    };
    /// Which unit of the combat it can hold for. The attacker is the one that strikes or shoots.
    enum class Holder { Either, Attacker, Defender };

    Kind kind = Kind::InTerrain;
    QList<Terrain> terrain;
    double distance = 0;
    Holder holder = Holder::Either;
    /// A unit is in the terrain only with all four corners inside, not by its centre.
    bool whollyInside = false;

    bool readsTerrain() const { return kind == Kind::InTerrain || kind == Kind::EnemyInTerrain; }
    bool operator==(const Fact &) const = default;
};

} // namespace vaward
