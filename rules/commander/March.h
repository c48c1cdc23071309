#pragma once

#include "rules/commander/Staff.h"

namespace vaward {

/// Gets units moving: finds a lawful move towards a goal, and spends the orders and control checks that the
/// rules ask for it.
class March
{
public:
    struct Goal
    {
        /// A place, unless there is an edge to leave by.
        Point place;
        std::optional<Edge> edge;
        /// The most that it should go.
        double inches = endless;
        /// What it faces afterwards; with nothing, the way that it went.
        std::optional<Point> watches;
        /// It does not go round a friend.
        bool keepsLine = false;
    };

    explicit March(Staff &staff) : m_staff(staff) {}

    /// Before a side's first move.
    void begin();
    /// Under rules with orders: its group has one, or a commander has one left for it.
    bool canBeOrdered(const Piece &unit);
    /// False where it got no nearer.
    bool go(const Sighting &unit, const Goal &goal);
    /// For one that bases keep from a place: goes to where it has a clear line to it, though that is no
    /// nearer.
    bool goRound(const Sighting &unit, const Goal &goal);
    /// Turns on the spot, if it is far from facing that place.
    bool turnTo(PieceId id, Point place);
    /// True if the move was lawful, even where a failed control check then kept the unit from it.
    bool make(const order::Advance &advance);

private:
    struct Step
    {
        Point to;
        double facing = 0;
        double run = 0;
    };

    /// A unit near the one that is moving.
    struct Neighbour
    {
        const Base *base = nullptr;
        /// From the moving unit's centre to its.
        Point offset;
        /// What the moving unit must keep from it where it ends, and what its centre must as it passes; below
        /// zero where it may pass through.
        double endMargin = 0;
        double passMargin = 0;
        bool isFriend = false;
    };
    using Neighbours = Few<const Neighbour *, 16>;

    void findNeighbours(const Piece &unit, double length);
    /// No neighbour stands on the line, but for one that is at its end.
    bool isOpen(Point from, Point to) const;
    /// Nothing for a step that would be shorter than `least`. `open` is how far the ground is known to allow.
    std::optional<Step> stepAlong(const Piece &unit, Point direction, double length, const Goal &goal,
                                  double least, double open);
    double clearRun(const Neighbours &inTheWay, const Base &turned, Point direction, double run);
    Pieces groupOf(PieceId id) const;
    int *ordersFor(const Piece &unit);
    bool takeOrder(PieceId id);
    void checkControl(PieceId id);

    Staff &m_staff;
    /// Of the unit that is moving: its move, and the units near it.
    double m_allowance = 0;
    Few<Neighbour, 64> m_nearby;
    /// The last of them that cut a step short.
    const Neighbour *m_obstacle = nullptr;
    bool m_needsOrders = false;
    /// The groups that each commander may still move.
    Few<std::pair<PieceId, int>, 8> m_orders;
    Few<PieceId, 64> m_ordered;
};

} // namespace vaward
