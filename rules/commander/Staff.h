#pragma once

#include "rules/battle/Contact.h"
#include "rules/battle/Engine.h"
#include "rules/battle/Queries.h"
#include "rules/battle/Reach.h"
#include "rules/commander/FightOdds.h"
#include "rules/commander/Reason.h"
#include "rules/commander/Routes.h"
#include "rules/commander/Style.h"

#include <unordered_map>

namespace vaward {

/// Carries out a commander's orders: a simulated battle, or a game in the tracker.
class OrderTaker
{
public:
    /// What the commander does for the other side.
    enum class Enemy : std::uint8_t {
        /// It makes that side's choices in this side's turn.
        Simulated,
        /// It rolls what falls due.
        RolledFor,
        LeftAlone
    };

    virtual ~OrderTaker() = default;
    /// Its address never changes, but those of its pieces may with any order.
    virtual const State &state() const = 0;
    virtual Enemy enemy() const = 0;
    /// False if it could not be done.
    virtual bool take(const Order &order) = 0;
};

/// What looking ahead has found better for a unit than its part in the plan.
enum class Hint : std::uint8_t { None, Charge, Stand, FallBack };

/// What is known of a unit on the table, as it was when the staff last looked.
struct Sighting
{
    PieceId id;
    TerrainKinds terrain = 0;
    /// In inches.
    double move = 0;
    double range = 0;
};

/// What all parts of a commander work with: the battle as one side may know it, and the way to give an order.
class Staff
{
public:
    Staff(const Setup &given, const Routes &routes, OrderTaker &taker);

    const Setup &setup;
    const Field &field;
    const State &state;
    FightOdds odds;
    SideId side = SideId::A;
    Style style = Style::Steady;
    Temper temper;
    std::vector<Sighting> friends;
    std::vector<Sighting> enemies;
    /// Those that it commands; all of the side's where empty.
    QList<int> divisions;
    /// For each piece; empty where the plan is all.
    std::vector<Hint> hints;
    /// For each piece, as of its last order.
    std::vector<Reason> reasons;

    /// Fills `friends` and `enemies` with the units on the table. Troops that are yet to come are not known.
    void look();
    /// Gives it only if it is lawful.
    bool give(const Order &order);
    /// For one that has just been found lawful.
    bool giveJudged(const Order &order) { return m_taker.take(order); }
    bool isLawful(const Order &order) const { return !state.isOver() && judge(setup, state, order).allows(); }
    OrderTaker::Enemy enemy() const { return m_taker.enemy(); }
    bool commands(const Piece &piece) const
    {
        return piece.side == side && (divisions.isEmpty() || divisions.contains(piece.division));
    }
    void because(PieceId piece, const Reason &reason) { reasons[piece.place()] = reason; }

    Sighting sighting(const Piece &piece) const;
    /// Good until the next order.
    FightOdds::Troop troop(const Sighting &seen) const { return troopKnownTo(side, state, state[seen.id]); }
    const WayMap &waysFor(const Sighting &unit);
    /// It is in contact with an enemy unit.
    bool isLocked(const Piece &unit) const;
    /// The nearest of `units` that is still on the table; null for none.
    const Sighting *nearest(const std::vector<Sighting> &units, Point place) const;
    /// Any other that the base would overlap.
    const Piece *unitUnder(const Base &base, PieceId own) const;

private:
    const Routes &m_routes;
    OrderTaker &m_taker;
    std::unordered_map<std::uint64_t, const WayMap *> m_ways;
    /// For each piece: the likeness that it last had, and the map for that.
    std::vector<std::pair<std::uint64_t, const WayMap *>> m_lastWays;
};

} // namespace vaward
