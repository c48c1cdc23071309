#include "rules/battle/OrderRules.h"

// Moves, retreats and the rolls for orders.

namespace vaward {
namespace {

/// Shows a rolled number on a piece until the present side's turn is over.
void showForTheTurn(Play &play, PieceId id, MarkerName name, int number)
{
    auto &markers = play.state[id].markers;
    markers.removeIf([name](const Marker &marker) { return marker.name == name; });
    if (number > 0)
        markers.append({name, {}, number, Marker::Ends::AsTurnEnds, play.state.side, 1});
}

/// The distance that a modifier puts in place of the roll.
std::optional<double> fixedBy(const Few<Applied, 8> &modifiers, Operation operation)
{
    std::optional<double> distance;
    for (const Applied &applied : modifiers) {
        if (applied.modifier->op == operation)
            distance = applied.value;
    }
    return distance;
}

bool isRetreatRolled(const Setup &setup, const Piece &piece)
{
    const Routine *routine = setup.routine(Routine::Kind::Retreat);
    if (!routine || routine->amount.dice == 0)
        return false;
    const Few<Applied, 8> modifiers = setup.rulebook().applying(piece.fighter, Occasion::Retreat);
    return !fixedBy(modifiers, Operation::Set) && !fixedBy(modifiers, Operation::Exactly);
}

std::optional<double> rollRetreat(Play &play, const Piece &piece)
{
    const Routine *routine = play.setup.routine(Routine::Kind::Retreat);
    if (!routine)
        return std::nullopt;
    const Few<Applied, 8> modifiers = play.setup.rulebook().applying(piece.fighter, Occasion::Retreat);
    if (const std::optional<double> exact = fixedBy(modifiers, Operation::Exactly))
        return exact;
    const std::optional<double> set = fixedBy(modifiers, Operation::Set);
    const bool isRolled = !set && routine->amount.dice > 0;
    if (isRolled)
        play.tell(event::Rolling{event::Rolling::For::Retreat, piece.id});
    double distance = set ? *set : routine->amount.roll(play.dice);
    double factor = 1;
    for (const Applied &applied : modifiers) {
        if (applied.modifier->op == Operation::Add)
            distance += applied.value;
        else if (applied.modifier->op == Operation::Multiply)
            factor *= applied.value;
    }
    distance = std::max(0.0, distance * factor);
    if (isRolled)
        play.tell(event::Scored{distance});
    return distance;
}

void retreat(Play &play, PieceId id, PieceId from)
{
    const Piece &piece = play.state[id];
    play.disengage(id);
    const std::optional<double> distance = rollRetreat(play, piece);
    play.tell(event::Retreated{id, distance});
    // A distance of nothing stands for the depth of its base.
    if (play.state.positions)
        fallBack(play, id, from,
                 distance == 0.0 ? 2 * piece.base.halfDepth
                                 : play.setup.field->inches(distance.value_or(piece.figure(Figure::Move))));
}

void rollOrders(Play &play, PieceId commander)
{
    const int groups = play.roll({.purpose = event::Rolling::For::Orders,
                                  .piece = commander,
                                  .amount = play.setup.routine(Routine::Kind::Orders)->amount});
    play.state[commander].deeds.add(Deed::Ordered);
    showForTheTurn(play, commander, play.setup.ordersName, groups);
    play.tell(event::OrdersRolled{commander, groups});
}

} // namespace

void checkMayMove(Judge &judge, const Piece &piece)
{
    if (piece.has(Deed::Halted))
        judge.warn({Fault::Halted, piece.id});
    if (piece.has(Deed::Cast))
        judge.warn({Fault::CastSoStays, piece.id});
    for (const PieceId character : charactersWith(judge.state, piece)) {
        if (judge.state[character].has(Deed::Cast))
            judge.warn({Fault::CastSoStays, character});
    }
    if (const Marker *marker = markerHolding(judge.setup, piece))
        judge.warn(
            {.fault = Fault::HeldByMarker, .piece = piece.id, .number = int(marker - piece.markers.data())});
}

void beginMove(Play &play, PieceId id, bool rolls)
{
    Piece &piece = play.state[id];
    piece.deeds.add(Deed::Moved);
    // A magician who goes along has moved too.
    for (const PieceId character : charactersWith(play.state, piece)) {
        if (!play.setup.spellsOf(character).empty())
            play.state[character].deeds.add(Deed::Moved);
    }
    if (const std::optional<Amount> amount = rolls ? moveRoll(play.setup, piece) : std::nullopt) {
        const int distance =
            play.roll({.purpose = event::Rolling::For::Move, .piece = id, .amount = *amount});
        showForTheTurn(play, id, play.setup.moveName, distance);
        play.tell(event::MoveRolled{id, distance});
    }
}

void check(Judge &judge, const order::Move &given)
{
    if (!judge.all(given.pieces, &Judge::isOnTable))
        return;
    for (const PieceId id : given.pieces)
        checkMayMove(judge, judge.state[id]);
}

void carryOut(Play &play, const order::Move &given)
{
    for (const PieceId id : given.pieces) {
        if (!play.state.positions)
            play.disengage(id);
        beginMove(play, id, true);
    }
}

void driveBack(Play &play, PieceId loser, PieceId winner)
{
    if (isRetreatRolled(play.setup, play.state[loser])) {
        play.disengage(loser);
        play.addPending({Pending::Kind::Retreat, play.state[loser].side, loser});
        play.tell(event::MustRetreat{loser});
    } else {
        retreat(play, loser, winner);
    }
    const Piece &pursuer = play.state[winner];
    if (play.setup.routine(Routine::Kind::Pursuit)
        && (pursuer.side == play.state.side || pursuer.fighter.tags.has(play.setup.pursuitTag())))
        play.addPending({Pending::Kind::Pursuit, pursuer.side, winner, loser});
}

void check(Judge &judge, const order::Retreat &given)
{
    judge.isOnTable(given.piece);
}

void carryOut(Play &play, const order::Retreat &given)
{
    Piece &piece = play.state[given.piece];
    if (!play.dropPending(Pending::Kind::Retreat, piece.id)) {
        beginMove(play, piece.id, false);
        piece.travelled = play.state.positions ? play.setup.field->inches(piece.figure(Figure::Move)) : 0;
    }
    retreat(play, piece.id, piece.engaged.value(0));
}

void check(Judge &judge, const order::Engage &given)
{
    if (judge.isOnTable(given.piece) && judge.isOnTable(given.enemy))
        judge.require(judge.state[given.piece].side != judge.state[given.enemy].side,
                      {Fault::SameSide, given.piece, given.enemy});
}

void carryOut(Play &play, const order::Engage &given)
{
    play.engage(given.piece, given.enemy);
}

void check(Judge &judge, const order::Disengage &given)
{
    if (judge.isOnTable(given.piece))
        judge.require(!judge.state[given.piece].engaged.isEmpty(), {Fault::NotInMelee, given.piece});
}

void carryOut(Play &play, const order::Disengage &given)
{
    play.disengage(given.piece);
}

void check(Judge &judge, const order::RollOrders &given)
{
    const State &state = judge.state;
    if (!judge.hasRoutine(Routine::Kind::Orders))
        return;
    if (!given.commander) {
        judge.require(
            std::ranges::any_of(state.pieces, [&](const Piece &each) { return awaitsOrders(state, each); }),
            {.fault = Fault::NoOrdersLeft, .side = state.side});
    } else if (judge.isCharacter(given.commander)) {
        if (!givesOrders(state, state[given.commander]))
            judge.warn({Fault::CommandsNobody, given.commander});
        if (state[given.commander].has(Deed::Ordered))
            judge.warn({Fault::HasOrders, given.commander});
    }
}

void carryOut(Play &play, const order::RollOrders &given)
{
    if (given.commander)
        return rollOrders(play, given.commander);
    for (const Piece &piece : play.state.pieces) {
        if (awaitsOrders(play.state, piece))
            rollOrders(play, piece.id);
    }
}

} // namespace vaward
