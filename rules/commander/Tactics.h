#pragma once

#include "rules/commander/Approach.h"
#include "rules/commander/Charge.h"

namespace vaward {

/// Decides each unit's move: whether it shoots, attacks, falls back or goes on with its mission.
class Tactics
{
public:
    Tactics(Staff &staff, March &march)
        : m_staff(staff), m_state(staff.state), m_march(march), m_charge(staff, march),
          m_approach(staff, march, m_plan)
    {}

    /// Makes the plan for the turn, and moves every unit by it.
    void moveAll();
    const Plan &plan() const { return m_plan; }

private:
    void move(const Mission &mission);
    bool followsHint(const Sighting &unit);
    bool retires(const Sighting &unit);
    bool fallBack(const Sighting &unit, const Sighting &enemy);
    bool isCutOff(const Mission &mission);
    void fightOn(const Sighting &unit);
    bool keepsFormation(const Sighting &unit);
    bool takeFormation(const Sighting &unit);
    /// An enemy within reach against whom the formation would pay; null for none.
    const Sighting *threatAgainst(const Sighting &unit, TagBit formation);
    bool canReach(const Sighting &enemy, const Base &base) const;
    /// The enemy that could charge it in the next turn with the greatest edge, and that edge.
    std::pair<const Sighting *, double> worstThreat(const Sighting &unit);
    bool shootOrCharge(const Mission &mission);
    bool standBehindFriend(const Sighting &unit);

    Staff &m_staff;
    const State &m_state;
    March &m_march;
    Charge m_charge;
    Plan m_plan;
    Approach m_approach;
};

} // namespace vaward
