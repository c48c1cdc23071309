#include "model/placing/Choices.h"

#include "model/game/state/Opponents.h"
#include "model/scenario/MapGeometry.h"
#include "rules/battle/Contact.h"
#include "rules/battle/Engine.h"
#include "rules/battle/Queries.h"
#include "rules/battle/Reach.h"

namespace vaward {

QList<Point> reachOf(const GameState &state, Drag drag)
{
    constexpr int degreesBetweenRays = 3;
    constexpr double stride = 0.5;
    const Setup &setup = state.setup();
    const Piece &piece = state[drag.pieces.first()];
    if (drag.isFree || !piece.fights() || !mayStillMove(piece))
        return {};
    const Base start = ownBase(state, piece);
    // The rest of a group goes along, and so is in nobody's way.
    State table = state;
    for (const PieceId other : drag.pieces)
        table[other].isPlaced = other == piece.id;
    if (drag.pieces.size() > 1)
        drag.facing = start.facing;
    const Point from = drag.bends.isEmpty() ? start.at : drag.bends.last();
    const double most =
        moveAllowance(setup, piece) + setup.field->ground().goingAt(start.at, piece.fighter.tags).bonus;
    QList<Point> outline;
    bool moves = false;
    for (int degrees = 0; degrees < 360; degrees += degreesBetweenRays) {
        const Point direction = directionOf(normalFacing(start.facing + degrees));
        const auto reaches = [&](double run) {
            drag.to = from + direction * run;
            const std::optional<order::Advance> move = lawfulMoveFor(setup, table, piece, drag);
            // An attack is lawful where no other move is, and would make a spike.
            return move
                   && std::ranges::none_of(
                       table.pieces, [end = start.posed(drag.to, *move->facing), &piece](const Piece &each) {
                           return each.side != piece.side && takesRoom(each)
                                  && isWithin(end, each.base, 2 * contactGap);
                       });
        };
        // From the far end, since it may pass over places where it may not stop.
        double run = most;
        while (run > 0 && !reaches(run))
            run = std::max(0.0, run - stride);
        for (const double more : {stride / 2, stride / 4, stride / 8})
            run += run > 0 && run < most && reaches(run + more) ? more : 0;
        moves |= run > 0;
        outline.append(from + direction * run);
    }
    return moves ? outline : QList<Point>();
}

Pieces unitsOutOfZone(const GameState &state)
{
    constexpr double slack = 0.25;
    BySide<QList<Feature>> zones;
    for (const Feature &each : state.scenario().map.features) {
        if (each.kind == Feature::Kind::Zone && each.side)
            zones[*each.side].append(each);
    }
    return state.piecesWhere([&](const Piece &unit) {
        if (!takesRoom(unit) || unit.id.place() >= state.setup().starts.size()
            || unit.base.at == state.setup().starts[unit.id.place()].at)
            return false;
        return !zones[unit.side].isEmpty()
               && std::ranges::none_of(zones[unit.side], [&](const Feature &zone) {
                      return covers(zone, {unit.base.at.x, unit.base.at.y}, slack);
                  });
    });
}

QList<ReinforcementId> awaitedIn(const GameState &state)
{
    QList<ReinforcementId> awaited;
    for (int place = 0; const Reinforcement &coming : state.scenario().reinforcements) {
        const ArrivalIndex arrival(place++);
        if (std::ranges::any_of(state.pieces, [&](const Piece &each) { return isWaitingIn(each, arrival); }))
            awaited.append(coming.id);
    }
    return awaited;
}

Pieces targetsOf(const GameState &state, const Piece &piece)
{
    const Setup &setup = state.setup();
    if (!piece.fights() || piece.side != state.side)
        return {};
    const Phase &phase = state.presentPhase();
    const bool moves = setup.isForMoving(state.phase) && mayStillMove(piece) && piece.isUnit();
    const auto isLawful = [&](const Order &order) { return judge(setup, state, order).allows(); };
    const Few<PieceId, 8> toStrike = phase.melee ? enemiesToStrike(setup, state, piece) : Few<PieceId, 8>();
    return state.piecesWhere([&](const Piece &enemy) {
        if (enemy.side == piece.side || !takesRoom(enemy))
            return false;
        if (toStrike.contains(enemy.id)
            || (phase.shooting && isLawful(order::Shoot{{{piece.id}, {enemy.id}}})))
            return true;
        if (!moves || !mayBeWithin(piece.base, enemy.base, moveAllowance(setup, piece)))
            return false;
        const order::Advance attack = attackFor(setup, state, piece, enemy);
        return isLawful(attack)
               && hasInFront(*setup.field, piece.base.posed(attack.path.last(), *attack.facing), enemy.base);
    });
}

Pieces lineOf(const State &state, const Field &field, PieceId unit)
{
    Pieces line{unit};
    for (qsizetype done = 0; done < line.size(); ++done) {
        for (const Piece &other : state.pieces) {
            if (other.side == state[unit].side && takesRoom(other) && !line.contains(other.id)
                && areGrouped(field, state[line[done]].base, other.base))
                line.append(other.id);
        }
    }
    return line;
}

PieceId nextPiece(const GameState &state, PieceId from, int step, bool isFree)
{
    const int count = int(state.pieces.size());
    const int start = from ? int(from.place()) : step > 0 ? -1 : count;
    for (const bool onlyUnmoved : {!isFree, false}) {
        for (int steps = 1; steps <= count; ++steps) {
            const Piece &piece = state.pieces[size_t(((start + step * steps) % count + count) % count)];
            if (piece.isOnTable() && (piece.isUnit() || !piece.with) && !isCommanded(state, piece)
                && (!onlyUnmoved || (piece.side == state.side && mayStillMove(piece))))
                return piece.id;
        }
    }
    return {};
}

bool isStillDeploying(const Game &game)
{
    static const QStringList preparing{"deploy", "join",   "leave",      "opponent",
                                       "solo",   "option", "moraledice", "note"};
    for (int index = game.head - 1; index >= 0; --index) {
        const QString &command = game.steps[index].command;
        if (!preparing.contains(command.section(' ', 0, 0)))
            return command.compare("positions on", Qt::CaseInsensitive) == 0;
    }
    return false;
}

} // namespace vaward
