#include "rules/battle/OrderRules.h"
#include "rules/procedure/BandedTest.h"

// The banded tests that units take: for a loss or a spell, and for control.

namespace vaward {
namespace {

using Takers = order::TestTakers;

bool takesIt(const Takers &takers, const Piece &unit, bool forControl)
{
    if (!takers.side)
        return takers.units.contains(unit.id);
    return unit.side == *takers.side && unit.isUnit()
           && (forControl ? awaitsControl(unit) : unit.isOnTable());
}

/// Null where the test has no such band.
const Test::Band *bandNamed(const Test &test, std::optional<Test::Outcome> outcome)
{
    if (outcome == Test::Outcome::Pass)
        return &bestBand(test);
    const Test::Band *found = nullptr;
    for (const Test::Band &band : test.bands) {
        if (band.outcome == outcome && (!found || band.from > found->from))
            found = &band;
    }
    const bool meansWorst = !outcome || outcome == Test::Outcome::Fail;
    return !found && meansWorst && !test.bands.isEmpty() ? &worstBand(test) : found;
}

const Test::Band &givenBand(const Takers &takers, const Test &test, PieceId unit)
{
    const Test::Band *band = &bestBand(test);
    for (const Takers::Outcome &given : takers.outcomes) {
        if (!given.unit || given.unit == unit)
            band = bandNamed(test, given.outcome);
    }
    return *band;
}

bool checkTakers(Judge &judge, const Takers &takers, TestIndex test, bool forControl)
{
    const auto takes = [&](const Piece &unit) { return takesIt(takers, unit, forControl); };
    if (!judge.require(!takers.side || std::ranges::any_of(judge.state.pieces, takes), {Fault::NobodyToTest}))
        return false;
    return std::ranges::all_of(takers.outcomes, [&](const Takers::Outcome &given) {
        return (!given.unit
                || (judge.exists(given.unit)
                    && judge.require(takes(judge.state[given.unit]), {Fault::NotTested, given.unit})))
               && judge.require(bandNamed(judge.setup.test(test), given.outcome) != nullptr,
                                {.fault = Fault::NoSuchOutcome,
                                 .number = int(given.outcome.value_or(Test::Outcome::Fail)),
                                 .test = test});
    });
}

const Pending *testDueFor(const State &state, const Takers &takers)
{
    return takers.side ? state.due(Pending::Kind::ArmyTest, takers.side)
                       : state.due(Pending::Kind::SpellTest);
}

/// The test that the rules have for a loss, whether or not its option is on.
std::optional<TestIndex> testForLosses(const RuleSet &rules)
{
    for (const Routine &routine : rules.routines) {
        if (routine.kind == Routine::Kind::GeneralLost || routine.kind == Routine::Kind::CharacterLost)
            return testIndex(rules, routine.test);
    }
    return std::nullopt;
}

/// The marker lasts until the unit's next move is over.
void slow(Play &play, PieceId id, MarkerName name)
{
    Piece &unit = play.state[id];
    const bool hasMoved = unit.side == play.state.side && unit.has(Deed::Moved);
    unit.markers.removeIf([name](const Marker &marker) { return marker.name == name; });
    unit.markers.append({name, {}, 0, Marker::Ends::AsTurnEnds, unit.side, hasMoved ? 2 : 1});
}

void suffer(Play &play, PieceId unit, Test::Outcome outcome)
{
    if (outcome == Test::Outcome::Rout)
        play.change(unit).place = Place::Routed;
    else if (outcome == Test::Outcome::Retreat && play.state.positions)
        fallBack(play, unit, play.state[unit].engaged.value(0),
                 play.setup.field->inches(play.state[unit].figure(Figure::Move)));
    else if (outcome == Test::Outcome::Retreat)
        play.disengage(unit);
    else if (outcome == Test::Outcome::HalfMove)
        slow(play, unit, play.setup.halfMoveName);
    else if (outcome == Test::Outcome::Halt)
        slow(play, unit, play.setup.haltName);
}

} // namespace

void takeTest(Play &play, const Takers &takers, TestIndex index, bool forControl)
{
    const Test &test = play.setup.test(index);
    int face = 0;
    const auto rolledBand = [&](const Piece &unit) -> const Test::Band & {
        const int score = testScore(play.setup.rulebook(), unit.fighter, test.id);
        if (!takers.asLine || face == 0) {
            play.tell(event::Rolling{.purpose = event::Rolling::For::Test, .piece = unit.id, .test = index});
            face = play.dice.face(Roll::Purpose::Test);
            play.tell(event::Scored{double(face + score)});
        }
        return bandFor(test, face, score);
    };
    const auto take = [&](Piece &unit) {
        const Test::Band &band =
            takers.outcomes.isEmpty() ? rolledBand(unit) : givenBand(takers, test, unit.id);
        if (forControl) {
            // A second roll takes the place of the first.
            if (unit.has(Deed::Halted))
                unit.markers.removeIf(
                    [&](const Marker &marker) { return marker.name == play.setup.haltName; });
            const bool moves = band.outcome == Test::Outcome::Pass || band.outcome == Test::Outcome::HalfMove;
            unit.deeds.remove(moves ? Deed::Halted : Deed::Controlled);
            unit.deeds.add(moves ? Deed::Controlled : Deed::Halted);
        }
        suffer(play, unit.id, band.outcome);
        play.tell(event::Tested{unit.id, &band});
    };
    if (takers.side) {
        for (Piece &unit : play.state.pieces) {
            if (takesIt(takers, unit, forControl))
                take(unit);
        }
    } else {
        for (const PieceId unit : takers.units)
            take(play.state[unit]);
    }
    play.tell(event::TestOver{index, takers.outcomes.isEmpty()});
}

void check(Judge &judge, const order::TakeTest &given)
{
    if (!given.side && !judge.all(given.units, &Judge::isUnit))
        return;
    const Pending *due = testDueFor(judge.state, given);
    const std::optional<TestIndex> test = due ? due->test : testForLosses(judge.setup.rules());
    if (!due)
        judge.warn({Fault::NoTestDue});
    else if (!given.side && given.units.size() > due->number)
        judge.warn({.fault = Fault::SpellReachesFewer, .number = due->number});
    if (judge.require(test.has_value(), {Fault::NoSuchRule}))
        checkTakers(judge, given, *test, false);
}

void carryOut(Play &play, const order::TakeTest &given)
{
    const Pending *due = testDueFor(play.state, given);
    const TestIndex test = due ? due->test : *testForLosses(play.setup.rules());
    if (due)
        play.state.pending.erase(due);
    takeTest(play, given, test);
}

void check(Judge &judge, const order::Control &given)
{
    if (!judge.hasRoutine(Routine::Kind::Control) || (!given.side && !judge.all(given.units, &Judge::isUnit)))
        return;
    for (const PieceId unit : given.units) {
        if (judge.state[unit].has(Deed::Controlled) || judge.state[unit].has(Deed::Halted))
            judge.warn({Fault::HasBeenControlled, unit});
    }
    checkTakers(judge, given, judge.setup.testOf(Routine::Kind::Control), true);
}

void carryOut(Play &play, const order::Control &given)
{
    takeTest(play, given, play.setup.testOf(Routine::Kind::Control), true);
}

void check(Judge &judge, const order::Reroll &given)
{
    if (!judge.hasRoutine(Routine::Kind::Control) || !judge.all(given.units, &Judge::isUnit))
        return;
    for (const PieceId unit : given.units) {
        if (!judge.state[unit].has(Deed::Halted))
            judge.warn({Fault::NotHalted, unit});
    }
    if (const SideId side = judge.state[given.units.first()].side;
        !hasSecondRoll(judge.setup, judge.state, side))
        judge.warn({.fault = Fault::NoSecondRoll, .side = side});
    checkTakers(judge, given, judge.setup.testOf(Routine::Kind::Control), true);
}

void carryOut(Play &play, const order::Reroll &given)
{
    ++play.state.of(play.state[given.units.first()].side).secondRolls;
    takeTest(play, {.units = given.units, .asLine = true, .outcomes = given.outcomes},
             play.setup.testOf(Routine::Kind::Control), true);
}

} // namespace vaward
