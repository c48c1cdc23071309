#include "model/placing/Drop.h"

#include "model/game/narration/ObjectionText.h"
#include "model/scenario/Squares.h"
#include "rules/base/Tr.h"
#include "rules/battle/Contact.h"
#include "rules/battle/Engine.h"
#include "rules/battle/Reach.h"
#include "rules/dice/SeededDice.h"

namespace vaward {
namespace {

/// What an unsteady hand is forgiven, in inches: past the reach, short of an enemy, and from the start.
constexpr double overshoot = 0.75;
constexpr double pullOfContact = 0.4;
constexpr double leastDrag = 0.2;
/// How far a unit that is put on another is moved aside.
constexpr double nudgeRadius = 6;

/// Lands the pieces one after another on a copy of the table.
class Dropper
{
public:
    Dropper(const GameState &game, Drag drag)
        : m_game(game), m_setup(game.setup()), m_state(game), m_drag(std::move(drag)),
          m_held(game[m_drag.pieces.first()]), m_from(ownBase(game, m_held))
    {}

    Drop run()
    {
        if (const Piece *host = hostUnder(m_drag.to)) {
            join(*host);
            return m_drop;
        }
        if (m_drag.snaps && m_drag.to != m_from.at)
            snap();
        const bool stays = (m_drag.to - m_from.at).length() < leastDrag && m_drag.bends.isEmpty();
        if (m_held.sharesFate() || (stays && m_drag.facing.value_or(m_from.facing) == m_from.facing))
            return m_drop;
        if (m_drag.pieces.size() > 1)
            landGroup();
        else if (stays && m_held.isUnit() && !m_drag.isFree)
            turn();
        else
            land(m_held, m_drag);
        return m_drop;
    }

private:
    /// For a character that is dragged alone.
    const Piece *hostUnder(Point place) const
    {
        if (m_held.isUnit() || !(m_held.fights() || m_held.sharesFate()) || m_drag.pieces.size() > 1)
            return nullptr;
        const auto found = std::ranges::find_if(m_game.pieces, [&](const Piece &each) {
            return each.side == m_held.side && takesRoom(each) && each.base.squaredDistanceTo(place) == 0;
        });
        return found == m_game.pieces.end() ? nullptr : &*found;
    }

    void snap()
    {
        const double step = snapStep(m_game);
        const auto middle = [step](double inches) { return (std::floor(inches / step) + 0.5) * step; };
        m_drag.to = inHundredths(Point{middle(m_drag.to.x), middle(m_drag.to.y)});
    }

    void join(const Piece &host)
    {
        if (host.id == m_held.with)
            return;
        const Base base = m_held.base.posed(host.base.at, host.base.facing);
        if (m_drag.isFree && !m_held.sharesFate())
            give(order::Deploy{m_held.id, base.at});
        else
            heed(order::Join{m_held.id, host.id});
        m_drop.orders.append(order::Join{m_held.id, host.id});
        m_drop.landings.append({m_held.id, base, host.id});
    }

    /// In a melee it turns square on to the enemy that it then roughly faces.
    void turn()
    {
        order::Face face{m_held.id, *m_drag.facing};
        for (const PieceId enemy : m_held.engaged) {
            const order::Face square = turnOn(m_game, m_held, enemy);
            if (std::abs(std::remainder(square.facing - face.facing, 360)) <= 30)
                face = square;
        }
        if (face.facing == m_from.facing)
            return;
        give(face);
        m_drop.landings.append({m_held.id, turnedToFace(m_game, m_held, face.facing)});
    }

    /// Those in front go first, and so make room.
    void landGroup()
    {
        const Base end = m_from.posed(m_drag.to, m_drag.facing.value_or(m_from.facing));
        Pieces members = m_drag.pieces;
        std::ranges::stable_sort(members, std::greater(),
                                 [&](PieceId id) { return m_game[id].base.at.dot(end.at - m_from.at); });
        for (const PieceId id : members)
            m_state[id].isPlaced = !m_drag.isFree;
        for (const PieceId id : members) {
            const Base start = ownBase(m_game, m_game[id]);
            const Point offset = m_from.local(start.at);
            land(m_game[id], {.to = end.placeAt(offset.x, offset.y),
                              .facing = normalFacing(start.facing + end.facing - m_from.facing),
                              .isFree = m_drag.isFree,
                              .snaps = m_drag.snaps});
        }
        std::ranges::stable_partition(m_drop.landings,
                                      [this](const Drop::Landing &each) { return each.piece == m_held.id; });
    }

    void land(const Piece &piece, const Drag &drag)
    {
        const Base start = ownBase(m_game, piece);
        order::Advance move = movesFor(m_game, piece, drag).first();
        const bool isPut = drag.isFree || !piece.fights();
        Base end = start.posed(move.path.last(), isPut ? drag.facing.value_or(start.facing) : *move.facing);
        const Piece *enemy = piece.fights() ? enemyAt(piece, end) : nullptr;
        if (enemy)
            move = attackFor(m_setup, m_state, piece, *enemy, drag.bends);
        // A hand that only came near an enemy may have meant no attack.
        const bool mayOnlyMove =
            !enemy || (enemy->base.squaredDistanceTo(drag.to) > 0 && !judge(m_setup, m_state, move).allows());
        if (const auto plain = !isPut && mayOnlyMove ? shortened(piece, drag) : std::nullopt) {
            move = *plain;
            enemy = nullptr;
        }
        end = enemy || !isPut ? start.posed(move.path.last(), *move.facing) : clearOfOthers(piece, end);
        const order::Deploy put{piece.id, end.at, end.facing};
        give(isPut ? Order(put) : Order(move));
        Drop::Landing landing{piece.id, end, enemy ? enemy->id : PieceId()};
        for (Point from = start.at; const Point to : move.path)
            landing.inches += (to - std::exchange(from, to)).length();
        m_drop.landings.append(landing);
        SeededDice unused(0);
        if (m_drag.pieces.size() > 1)
            apply(m_setup, m_state, put, unused);
    }

    /// The nearest that a base there would all but touch.
    const Piece *enemyAt(const Piece &piece, const Base &base) const
    {
        const Piece *nearest = nullptr;
        const auto gap = [&](const Piece &each) { return each.base.squaredDistanceTo(base.at); };
        for (const Piece &each : m_game.pieces) {
            if (each.side != piece.side && takesRoom(each) && isWithin(base, each.base, pullOfContact)
                && (!nearest || gap(each) < gap(*nearest)))
                nearest = &each;
        }
        return nearest;
    }

    /// The lawful move that ends there, or a little short of there.
    std::optional<order::Advance> shortened(const Piece &piece, Drag drag) const
    {
        constexpr double cut = 0.05;
        const Point line = drag.to - (drag.bends.isEmpty() ? ownBase(m_game, piece).at : drag.bends.last());
        const int cuts = drag.snaps ? 0 : int(std::min(overshoot, line.length() / 2) / cut);
        for (int done = 0; done <= cuts; ++done) {
            if (const std::optional<order::Advance> move = lawfulMoveFor(m_setup, m_state, piece, drag))
                return move;
            drag.to = drag.to - line.unit() * cut;
        }
        return std::nullopt;
    }

    Base clearOfOthers(const Piece &piece, Base base) const
    {
        const Point size = m_setup.field->size();
        const auto within = [](double inches, double extent, double length) {
            return std::max(std::min(inches, length - extent), std::min(extent, length / 2));
        };
        base.at = inHundredths(Point{within(base.at.x, base.extentAlong({1, 0}), size.x),
                                     within(base.at.y, base.extentAlong({0, 1}), size.y)});
        const bool overlaps =
            piece.isUnit() && std::ranges::any_of(m_state.pieces, [&](const Piece &other) {
                return other.id != piece.id && takesRoom(other) && overlap(base, other.base);
            });
        return overlaps ? roomFor(m_setup, m_state, piece, base, nudgeRadius).value_or(base) : base;
    }

    void give(const Order &order)
    {
        heed(order);
        m_drop.orders.append(order);
    }

    void heed(const Order &order)
    {
        if (const Objection objection = judge(m_setup, m_state, order);
            !objection.allows() && !m_drop.warning)
            m_drop.warning = objectionText(m_game, objection, order, "move");
    }

    const GameState &m_game;
    const Setup &m_setup;
    State m_state;
    Drag m_drag;
    const Piece &m_held;
    Base m_from;
    Drop m_drop;
};

} // namespace

Drop dropOf(const GameState &state, const Drag &drag)
{
    return Dropper(state, drag).run();
}

QString dropText(const GameState &state, const Drop &drop, const DistanceStyle &distances)
{
    const Drop::Landing &landing = drop.landings.first();
    const Piece &piece = state[landing.piece];
    const Field &field = *state.setup().field;
    if (std::holds_alternative<order::Face>(drop.orders.first()))
        return Tr::tr("Turns by %1°")
            .arg(qRound(std::abs(std::remainder(landing.base.facing - piece.base.facing, 360))));
    if (landing.met && state[landing.met].side == piece.side)
        return Tr::tr("Joins %1").arg(state.code(landing.met));
    const auto measure = [&](double inches) {
        return distanceText(inches / field.inches(1), state.rules().scale, distances);
    };
    QStringList parts;
    if (std::holds_alternative<order::Advance>(drop.orders.first()))
        parts.append(
            Tr::tr("%1 of %2").arg(measure(landing.inches), measure(moveAllowance(state.setup(), piece))));
    if (landing.met)
        parts.append(Tr::tr("attacks %1").arg(state.code(landing.met)));
    else if (edgeCrossed(field, landing.base.at))
        parts.append(Tr::tr("off the table"));
    else
        parts.append(squareAt(bareTable(state), {landing.base.at.x, landing.base.at.y}));
    return dotted(parts);
}

} // namespace vaward
