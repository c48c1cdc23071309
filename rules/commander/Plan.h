#pragma once

#include "rules/commander/Goals.h"
#include "rules/commander/Staff.h"

namespace vaward {

/// What one unit is to do in this turn.
struct Mission
{
    enum class Kind : std::uint8_t { Fight, Hold, Leave, Guard };

    Sighting unit;
    Kind kind = Kind::Fight;
    ObjectiveIndex objective;
    Edge edge = Edge::North;
    /// Where a guard stands.
    Point crossing;
    /// To the enemy.
    double distance = endless;
    /// The way that its division goes, and the most that it should go so as to keep the line. With no line,
    /// no way.
    Point heading;
    double pace = endless;
};

/// What the victory conditions ask of a side in this turn, and who is to do it.
class Plan
{
public:
    enum class Posture : std::uint8_t {
        /// It would win if time ran out, and keeps its ground.
        Defend,
        /// It advances, but lets the enemy be the one to come within reach.
        Approach,
        Press
    };

    void draw(Staff &staff);

    Posture posture = Posture::Press;
    /// The least edge at which to attack. It falls while the battle is not decided.
    double leastEdge = 0;
    /// Those nearest to the enemy come first.
    std::vector<Mission> missions;

private:
    void choosePosture(const Staff &staff);
    void sendOffTable(Staff &staff);
    void sendToCrossings(Staff &staff);
    void sendToObjectives(Staff &staff);
    void dressLines(const Staff &staff);
    void dressLine(const Staff &staff, int division);
    /// The unit with no other task that can get there soonest; null for none.
    template <class Distance>
    Mission *soonest(Distance distance);
};

} // namespace vaward
