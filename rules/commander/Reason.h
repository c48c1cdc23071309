#pragma once

#include "rules/battle/State.h"

namespace vaward {

/// Why a commander has a piece do what it does, or stand still.
struct Reason
{
    enum class Kind : std::uint8_t {
        None,
        // These name the `enemy`.
        Close,
        GetInRange,
        SeekFlank,
        /// It has the better of the fight.
        Attack,
        HitFlank,
        /// A friend is fighting that enemy already.
        Support,
        /// The odds are poor, but the battle must be decided.
        Press,
        Weaken,
        Evade,
        /// It is too badly hurt to fight.
        Retire,
        FaceThreat,
        Formation,
        FightOn,
        Wait,
        GoodGround,
        KeepLine,
        /// It bars a ford or bridge on the enemy's way off the table.
        Guard,
        StandInDepth,
        NoOrders,
        // These name the `objective`.
        Take,
        Hold,
        /// By the `edge`.
        Leave
    };

    Kind kind = Kind::None;
    PieceId enemy;
    ObjectiveIndex objective;
    Edge edge = Edge::North;
};

using Why = Reason::Kind;

} // namespace vaward
