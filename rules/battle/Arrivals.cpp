#include "rules/battle/OrderRules.h"

// Reinforcements.

namespace vaward {
namespace {

bool checkWaiting(Judge &judge, ArrivalIndex arrival)
{
    return judge.require(arrival && anyWaitIn(judge.state, arrival),
                         {.fault = Fault::NobodyWaits, .number = int(arrival.place())});
}

std::optional<Objection> tooEarly(const Judge &judge, ArrivalIndex arrival)
{
    const Setup::Arrival *terms = arrival ? &judge.setup.arrivals[arrival.place()] : nullptr;
    if (!terms || terms->rule == ArrivalRule::WhenHostSays || judge.state.turn >= terms->turn)
        return std::nullopt;
    return Objection{.fault = Fault::NotDueYet, .number = terms->turn};
}

void putOff(Play &play, ArrivalIndex arrival)
{
    if (auto &delayed = play.state.of(play.setup.arrivals[arrival.place()].side).delayed;
        !delayed.contains(arrival))
        delayed.append(arrival);
}

event::Rolling rollingFor(const Play &play, ArrivalIndex arrival, event::Rolling::For purpose,
                          const Amount &amount)
{
    return {.purpose = purpose,
            .side = play.setup.arrivals[arrival.place()].side,
            .number = int(arrival.place()),
            .amount = amount};
}

/// One of `count`, from 0, by as many dice as it takes. A roll that would favour some is made again.
qsizetype drawOneOf(Play &play, ArrivalIndex arrival, int count)
{
    event::Rolling rolling = rollingFor(play, arrival, event::Rolling::For::Draw, {});
    rolling.units = count;
    for (;;) {
        play.tell(rolling);
        int number = 0;
        int numbers = 1;
        for (; numbers < count; numbers *= 6)
            number = number * 6 + play.dice.face(Roll::Purpose::Test) - 1;
        if (const int share = numbers / count; number < share * count)
            return number / share;
    }
}

Pieces unitsThatCome(Play &play, ArrivalIndex arrival)
{
    const Setup::Arrival &terms = play.setup.arrivals[arrival.place()];
    Pieces waiting;
    for (const Piece &unit : play.state.pieces) {
        if (unit.isUnit() && isWaitingIn(unit, arrival))
            waiting.append(unit.id);
    }
    if (terms.perTurn == 0 || waiting.size() <= terms.perTurn)
        return waiting;
    for (qsizetype taken = 0; terms.inRandomOrder && taken < terms.perTurn; ++taken) {
        auto *drawn = waiting.begin() + taken + drawOneOf(play, arrival, int(waiting.size() - taken));
        std::rotate(waiting.begin() + taken, drawn, drawn + 1);
    }
    waiting.resize(terms.perTurn);
    return waiting;
}

/// A total that the table has no row for gives the first.
size_t entryPointOf(Play &play, ArrivalIndex arrival)
{
    const std::optional<DiceTable> &table = play.setup.arrivals[arrival.place()].entryTable;
    if (!table || table->rows.isEmpty())
        return 0;
    const qsizetype row =
        table->rowFor(play.roll(rollingFor(play, arrival, event::Rolling::For::Entry, table->roll)))
            .value_or(0);
    play.tell(event::EntryRolled{arrival, row});
    return size_t(row);
}

void bringOn(Play &play, PieceId id)
{
    play.change(id).place = Place::Table;
    rollStartingHits(play, id);
}

/// Units for which there is no room wait for the next turn, and characters wait with their units.
void bringOn(Play &play, ArrivalIndex arrival)
{
    const Pieces units = unitsThatCome(play, arrival);
    const size_t entry = entryPointOf(play, arrival);
    for (qsizetype place = 0; place < units.size(); ++place) {
        if (!play.state.positions
            || findPlace(play, units[place],
                         play.setup.arrivals[arrival.place()].places[entry][size_t(place)], true))
            bringOn(play, units[place]);
    }
    const auto first = std::ranges::find_if(units, [&](PieceId id) { return play.state[id].isOnTable(); });
    for (const Piece &character : play.state.pieces) {
        if (character.isUnit() || !isWaitingIn(character, arrival)
            || (character.with && play.state[character.with].place == Place::Waiting))
            continue;
        bringOn(play, character.id);
        if (play.state.positions && !character.with && first != units.end())
            findPlace(play, character.id, play.state[*first].base, false);
    }
}

} // namespace

void check(Judge &judge, const order::Arrive &given)
{
    if (!given.arrival) {
        if (judge.all(given.pieces, &Judge::exists)) {
            for (const PieceId id : given.pieces)
                judge.require(judge.state[id].place == Place::Waiting, {Fault::NotWaiting, id});
            // Naming the pieces is the host's own word.
            if (const auto early = tooEarly(judge, judge.state[given.pieces.first()].arrival))
                judge.caution(*early);
        }
    } else if (checkWaiting(judge, given.arrival)) {
        const Setup::Arrival &terms = judge.setup.arrivals[given.arrival.place()];
        if (const auto early = tooEarly(judge, given.arrival))
            judge.warn(*early);
        if (waitsForOthers(judge.setup, judge.state, given.arrival))
            judge.warn({Fault::ComesAfter});
        if ((terms.rule == ArrivalRule::OnRoll || terms.perTurn > 0)
            && judge.state.of(terms.side).delayed.contains(given.arrival))
            judge.warn({Fault::Delayed});
    }
}

void carryOut(Play &play, const order::Arrive &given)
{
    for (const PieceId id : given.pieces)
        bringOn(play, id);
    if (!given.arrival)
        return;
    const Setup::Arrival &terms = play.setup.arrivals[given.arrival.place()];
    if (terms.rule != ArrivalRule::OnRoll
        || play.roll(rollingFor(play, given.arrival, event::Rolling::For::Arrival, terms.roll))
               >= terms.targetIn(play.state.turn))
        bringOn(play, given.arrival);
    if (anyWaitIn(play.state, given.arrival)
        || std::ranges::count(play.setup.arrivals, given.arrival, &Setup::Arrival::after) > 0)
        putOff(play, given.arrival);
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

} // namespace vaward
