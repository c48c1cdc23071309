#pragma once

#include "rules/commander/March.h"
#include "rules/commander/Plan.h"

namespace vaward {

/// Decides where a unit goes that neither shoots nor attacks in this turn, or that it waits.
class Approach
{
public:
    Approach(Staff &staff, March &march, const Plan &plan)
        : m_staff(staff), m_state(staff.state), m_march(march), m_plan(plan)
    {}

    /// Before a side's first move.
    void begin() { m_claims.assign(m_state.pieces.size(), 0); }
    /// Towards its objective. False where the enemy stands in the way, and must be fought.
    bool hold(const Mission &mission);
    /// To its crossing, where it faces the enemy.
    void guard(const Mission &mission);
    /// Towards the enemy.
    void advance(const Mission &mission);

private:
    const Sighting *chooseTarget(const Sighting &unit);
    void closeIn(const Sighting &unit, const Piece &enemy, March::Goal goal, bool waits);
    /// The nearest enemy that is free to charge it in the next turn; null for none.
    const Piece *nearestThreat(const Piece &unit) const;
    void closeToRange(const Sighting &unit, const Sighting &target, March::Goal goal);
    std::optional<Point> openFlankOf(const Piece &enemy, const Piece &unit) const;
    bool shouldWait(const Sighting &unit) const;
    /// How far it can go towards a place and stay out of the reach of enemies who would gain by charging.
    double safeRun(const Sighting &unit, Point towards);
    bool takeGoodGround(const Sighting &unit, const Sighting &enemy);
    bool isStalled() const;
    void sidestep(const Sighting &unit, Point enemy);

    Staff &m_staff;
    const State &m_state;
    March &m_march;
    const Plan &m_plan;
    /// For each piece, the units that have made it their target in this turn.
    std::vector<int> m_claims;
};

} // namespace vaward
