#pragma once

#include "rules/battle/Setup.h"

#include <deque>
#include <map>

namespace vaward {

/// The shortest ways over one table for units that the ground treats alike. A way is worked out when it is
/// first asked for, and kept. Threads may share it.
class WayMap
{
public:
    /// The next straight stretch of a way, and the length of the whole.
    struct Way
    {
        Point aim;
        double length = endless;
        /// For one that bends.
        int goal = -1;
    };

    WayMap(const Field &field, const TagSet &tags);

    /// Where the place itself is out of reach, the way ends as near to it as may be, or has no length.
    Way towards(Point from, Point place) const;
    Way towards(Point from, Edge edge) const;
    /// What is left of the way from another place. Only lengths for one way can be compared.
    double remainderOf(const Way &way, Point from) const;
    /// The middle of the nearest ford or bridge that lies further in that direction, where ground is barred.
    std::optional<Point> crossingAhead(Point from, Point direction) const;
    /// Nothing bars the straight line.
    bool isClear(Point from, Point to) const;
    /// A straight stretch of a way takes no more of a move than its length.
    bool isLevel() const { return m_isLevel; }

private:
    struct Cell
    {
        Point at;
        /// A bit for each of the eight neighbours that it leads to.
        std::uint8_t links = 0;
        bool isOpen = false;
        /// Some of its ground is barred.
        bool hasBarrier = false;
        Clearance clear{};
        /// The goal that stands for it and for the cells round it.
        int goal = -1;
    };
    struct Signpost
    {
        float length = std::numeric_limits<float>::infinity();
        int aim = -1;
    };
    struct Goal
    {
        std::vector<int> cells;
        std::once_flag measuring;
        std::atomic<bool> isMeasured = false;
        std::vector<Signpost> signposts;
    };

    void placeCells();
    void linkCells();
    void findCrossings();
    void gatherGoals();
    void gatherGoalAt(int first);
    int neighbour(int cell, int side) const;
    int cellAt(Point place) const
    {
        return std::clamp(int(place.y * m_cellsInInch), 0, m_rows - 1) * m_columns
               + std::clamp(int(place.x * m_cellsInInch), 0, m_columns - 1);
    }
    /// An open cell that a unit there can go straight to; below zero for none.
    int openCellBy(Point place) const;
    int openCellNearest(Point place) const;
    void measure(Goal &goal) const;
    Way follow(Point from, int goal) const;

    const Field &m_field;
    TagSet m_tags;
    double m_step;
    double m_cellsInInch;
    int m_columns;
    int m_rows;
    bool m_hasBarriers = false;
    bool m_isLevel;
    std::vector<Cell> m_cells;
    std::vector<Point> m_crossings;
    /// The four edges come first.
    mutable std::deque<Goal> m_goals;
};

/// A battle's way maps. Threads may share it.
class Routes
{
public:
    explicit Routes(const Setup &setup) : m_field(setup.field) {}

    const WayMap &mapFor(const TagSet &tags) const;

private:
    std::shared_ptr<const Field> m_field;
    mutable std::mutex m_making;
    mutable std::map<std::pair<bool, std::uint64_t>, WayMap> m_maps;
};

} // namespace vaward
