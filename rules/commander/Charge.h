#pragma once

#include "rules/commander/March.h"

namespace vaward {

/// Finds the enemy that a unit gains most by attacking, and a lawful move into contact with it.
class Charge
{
public:
    Charge(Staff &staff, March &march) : m_staff(staff), m_state(staff.state), m_march(march) {}

    /// False where no enemy in its reach gives it that edge.
    bool make(const Sighting &unit, double leastEdge);

private:
    bool goAt(const Sighting &unit, const Piece &enemy);

    Staff &m_staff;
    const State &m_state;
    March &m_march;
};

} // namespace vaward
