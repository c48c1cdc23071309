#include "rules/commander/Staff.h"

namespace vaward {

Staff::Staff(const Setup &given, const Routes &routes, OrderTaker &taker)
    : setup(given), field(*given.field), state(taker.state()), odds(given), m_routes(routes), m_taker(taker)
{}

void Staff::look()
{
    friends.clear();
    enemies.clear();
    reasons.resize(state.pieces.size());
    for (const Piece &piece : state.pieces) {
        if (takesRoom(piece))
            (piece.side == side ? friends : enemies).push_back(sighting(piece));
    }
}

bool Staff::give(const Order &order)
{
    return isLawful(order) && m_taker.take(order);
}

Sighting Staff::sighting(const Piece &piece) const
{
    return {piece.id, field.ground().kindsAt(baseOf(state, piece).at),
            field.inches(piece.figure(Figure::Move)), field.inches(piece.figure(Figure::Range))};
}

const WayMap &Staff::waysFor(const Sighting &unit)
{
    const Piece &piece = state[unit.id];
    m_lastWays.resize(std::max(m_lastWays.size(), state.pieces.size()));
    auto &[likeness, last] = m_lastWays[unit.id.place()];
    if (!last || likeness != piece.likeness) {
        const WayMap *&ways = m_ways[piece.fighter.tags.hash()];
        ways = ways ? ways : &m_routes.mapFor(piece.fighter.tags);
        likeness = piece.likeness;
        last = ways;
    }
    return *last;
}

bool Staff::isLocked(const Piece &unit) const
{
    return std::ranges::any_of(unit.engaged, [&](PieceId enemy) { return state[enemy].isUnit(); });
}

const Sighting *Staff::nearest(const std::vector<Sighting> &units, Point place) const
{
    const Sighting *found = nullptr;
    double least = endless;
    for (const Sighting &each : units) {
        if (const double distance = (state[each.id].base.at - place).squared();
            distance < least && state[each.id].isOnTable()) {
            found = &each;
            least = distance;
        }
    }
    return found;
}

const Piece *Staff::unitUnder(const Base &base, PieceId own) const
{
    for (const Piece &other : state.pieces) {
        if (mayBeWithin(base, other.base, 0) && takesRoom(other) && other.id != own
            && separation(base, other.base) < 0)
            return &other;
    }
    return nullptr;
}

} // namespace vaward
