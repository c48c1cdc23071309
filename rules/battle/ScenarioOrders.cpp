#include "rules/battle/OrderRules.h"

// Reinforcements, objectives and exits.

namespace vaward {
namespace {

bool checkWaiting(Judge &judge, ArrivalIndex arrival)
{
    return judge.require(arrival && anyWaitIn(judge.state, arrival),
                         {.fault = Fault::NobodyWaits, .number = int(arrival.place())});
}

void putOff(Play &play, ArrivalIndex arrival)
{
    if (auto &delayed = play.state.of(play.setup.arrivals[arrival.place()].side).delayed;
        !delayed.contains(arrival))
        delayed.append(arrival);
}

/// The rest wait for the next turn, and characters wait with their units.
void bringOnThoseThatFit(Play &play, ArrivalIndex arrival)
{
    for (const Piece &unit : play.state.pieces) {
        if (!unit.isUnit() || !isWaitingIn(unit, arrival))
            continue;
        if (findPlace(play, unit.id, play.setup.starts[unit.id.place()], true))
            play.change(unit.id).place = Place::Table;
        else
            putOff(play, arrival);
    }
    for (const Piece &character : play.state.pieces) {
        if (!character.isUnit() && isWaitingIn(character, arrival)
            && (!character.with || play.state[character.with].isOnTable()))
            play.change(character.id).place = Place::Table;
    }
}

} // namespace

void check(Judge &judge, const order::Arrive &given)
{
    if (!given.arrival) {
        if (judge.all(given.pieces, &Judge::exists)) {
            for (const PieceId id : given.pieces)
                judge.require(judge.state[id].place == Place::Waiting, {Fault::NotWaiting, id});
        }
    } else if (checkWaiting(judge, given.arrival)) {
        const Setup::Arrival &terms = judge.setup.arrivals[given.arrival.place()];
        if (terms.rule != ArrivalRule::WhenHostSays && judge.state.turn < terms.turn)
            judge.warn({.fault = Fault::NotDueYet, .number = terms.turn});
        if (terms.rule == ArrivalRule::OnRoll && judge.state.of(terms.side).delayed.contains(given.arrival))
            judge.warn({Fault::Delayed});
    }
}

void carryOut(Play &play, const order::Arrive &given)
{
    if (given.arrival) {
        const Setup::Arrival &terms = play.setup.arrivals[given.arrival.place()];
        if (terms.rule == ArrivalRule::OnRoll) {
            play.tell(event::Rolling{.purpose = event::Rolling::For::Arrival,
                                     .side = terms.side,
                                     .number = int(given.arrival.place())});
            if (play.dice.face(Roll::Purpose::Test) < terms.target)
                return putOff(play, given.arrival);
        }
    }
    if (given.arrival && play.state.positions)
        return bringOnThoseThatFit(play, given.arrival);
    for (const Piece &piece : play.state.pieces) {
        if (given.arrival ? isWaitingIn(piece, given.arrival) : given.pieces.contains(piece.id))
            play.change(piece.id).place = Place::Table;
    }
}

void check(Judge &judge, const order::Delay &given)
{
    checkWaiting(judge, given.arrival);
}

void carryOut(Play &play, const order::Delay &given)
{
    putOff(play, given.arrival);
}

void carryOut(Play &play, const order::Reinforce &given)
{
    for (const Piece &unit : given.units)
        placeIfNeeded(play, play.enter(unit).id);
}

void check(Judge &judge, const order::HoldObjective &given)
{
    const size_t place = given.objective.place();
    const std::optional<SideId> holder = judge.state.holders[place];
    if (judge.require(holder != given.side, {.fault = Fault::NothingChanges, .number = int(place)}) && holder
        && judge.setup.objectives[place].forGood)
        judge.warn({.fault = Fault::AchievedForGood, .side = *holder, .number = int(place)});
}

void carryOut(Play &play, const order::HoldObjective &given)
{
    play.state.holders[given.objective.place()] = given.side;
    play.recountMorale();
}

void check(Judge &judge, const order::Exit &given)
{
    judge.all(given.pieces, &Judge::isOnTable);
}

void carryOut(Play &play, const order::Exit &given)
{
    for (const PieceId id : given.pieces) {
        for (const PieceId character : charactersWith(play.state, play.state[id]))
            play.change(character).place = Place::Exited;
        play.change(id).place = Place::Exited;
        play.state[id].exitEdge = given.edge;
    }
}

} // namespace vaward
