#include "rules/battle/OrderRules.h"
#include "rules/procedure/BandedTest.h"

// An army's morale roll, and the ways to rally a unit.

namespace vaward {
namespace {

bool passesMoraleRoll(Play &play, SideId side, int unitsLost)
{
    play.tell(event::Rolling{.purpose = event::Rolling::For::Morale, .side = side, .number = unitsLost});
    if (play.setup.rules().breakRule.kind == BreakRule::Kind::RollsEachTurn)
        return bandFor(play.setup.test(play.setup.moraleTest()), play.dice.face(Roll::Purpose::Test), 0)
                   .outcome
               == Test::Outcome::Pass;
    return play.dice.successes(Roll::Purpose::Test, Role::Attacker, moraleDice(play.setup, play.state, side),
                               moraleFaces(play.setup, side, unitsLost))
           > 0;
}

void checkCommandLeft(Judge &judge, SideId side)
{
    if (judge.state.of(side).commandOver || judge.state.of(side).missesCommand)
        judge.warn({.fault = Fault::NoCommandLeft, .side = side});
}

/// The roll for one command action. A failure ends the phase, and may cost the commander.
bool passesCommandRoll(Play &play, const Piece &unit)
{
    const TestIndex test = play.setup.testOf(Routine::Kind::Command);
    const int score = commandScore(play.setup, play.state, unit.side);
    play.tell(event::Rolling{.purpose = event::Rolling::For::Command, .side = unit.side, .test = test});
    const int face = play.dice.face(Roll::Purpose::Test);
    play.tell(event::Scored{double(face + score)});
    const bool costsCommander =
        face <= play.setup.routine(Routine::Kind::Command)->number && isInMelee(play.state, unit);
    if (!costsCommander && bandFor(play.setup.test(test), face, score).outcome == Test::Outcome::Pass)
        return true;
    play.state.of(unit.side).commandOver = true;
    play.tell(event::CommandFailed{});
    if (costsCommander) {
        const PieceId general = play.setup.generalOf(unit.side);
        const bool isPresent = general && play.state[general].isOnTable();
        if (isPresent)
            play.change(general).hits = play.state[general].strength;
        play.loseCommander(unit.side, !isPresent);
    }
    return false;
}

/// A personality's rally comes before a command action, where the rules have both.
bool ralliesByCommand(const Setup &setup, const State &state, const Piece &unit)
{
    return setup.routine(Routine::Kind::Command)
           && (!setup.routine(Routine::Kind::Rally) || ralliesFor(setup, state, unit).isEmpty());
}

void checkRallyByRank(Judge &judge, const Piece &unit)
{
    const Few<TagBit, 8> ranks = ralliesFor(judge.setup, judge.state, unit);
    if (!judge.hasRoutine(Routine::Kind::Rally)
        || !judge.require(!ranks.isEmpty(), {Fault::NobodyRallies, unit.id}))
        return;
    if (unit.has(Deed::Rallied))
        judge.warn({Fault::HasRallied, unit.id});
    else if (unit.has(Deed::Moved) || unit.has(Deed::Shot) || unit.has(Deed::Fought))
        judge.warn({Fault::NotRested, unit.id});
    const Rulebook &rulebook = judge.setup.rulebook();
    for (const TagBit rank : ranks) {
        const QList<TagId> &needs = rulebook.tagAt(rank)->needs;
        if (!needs.isEmpty() && std::ranges::none_of(needs, [&](const TagId &id) {
                return unit.fighter.tags.has(rulebook.bitOf(id));
            }))
            judge.warn({.fault = Fault::RalliesNotAlone, .piece = unit.id, .tag = rank});
    }
}

bool heals(const Setup &setup, const Piece &piece)
{
    return std::ranges::any_of(setup.healingTags(), [&](TagBit tag) { return piece.fighter.tags.has(tag); });
}

void recover(Play &play, const Piece &piece)
{
    int hits = 0;
    for (const TagBit tag : play.setup.healingTags()) {
        if (piece.fighter.tags.has(tag))
            hits += play.roll({.purpose = event::Rolling::For::Recovery,
                               .piece = piece.id,
                               .amount = play.setup.rulebook().tagAt(tag)->heals,
                               .tag = tag});
    }
    hits = std::min(hits, piece.hits);
    play.change(piece.id).hits -= hits;
    play.tell(event::Recovered{piece.id, hits});
}

} // namespace

void beginRecovery(Play &play)
{
    if (play.setup.healingTags().empty())
        return;
    for (const Piece &piece : play.state.pieces) {
        if (piece.side != play.state.side || !piece.isOnTable() || !piece.fights()
            || !heals(play.setup, piece) || (piece.hits == 0 && !play.state.hidesHits()))
            continue;
        const auto isRolled = [&](TagBit tag) {
            return piece.fighter.tags.has(tag) && play.setup.rulebook().tagAt(tag)->heals.dice > 0;
        };
        if (std::ranges::any_of(play.setup.healingTags(), isRolled))
            play.addPending({Pending::Kind::Recovery, piece.side, piece.id});
        else
            recover(play, piece);
    }
}

void check(Judge &judge, const order::Recover &given)
{
    if (judge.require(!judge.setup.healingTags().empty(), {Fault::NoSuchRule}) && judge.isOnTable(given.piece)
        && judge.require(heals(judge.setup, judge.state[given.piece]), {Fault::DoesNotHeal, given.piece})
        && !judge.state.pending.contains(
            Pending{Pending::Kind::Recovery, judge.state[given.piece].side, given.piece}))
        judge.warn({Fault::NothingDue});
}

void carryOut(Play &play, const order::Recover &given)
{
    play.dropPending(Pending::Kind::Recovery, given.piece);
    recover(play, play.state[given.piece]);
}

void check(Judge &judge, const order::RollMorale &given)
{
    const BreakRule::Kind kind = judge.setup.rules().breakRule.kind;
    if (!judge.require(kind == BreakRule::Kind::RollsEachTurn || kind == BreakRule::Kind::RollsEachLoss,
                       {Fault::NoSuchRule})
        || judge.state.due(Pending::Kind::Morale, given.side))
        return;
    const Objection undue{.fault = Fault::NoMoraleRollDue, .side = given.side};
    given.passed ? judge.caution(undue) : judge.warn(undue);
}

void carryOut(Play &play, const order::RollMorale &given)
{
    int unitsLost = play.state.morale(given.side).unitsLost;
    if (const Pending *due = play.state.due(Pending::Kind::Morale, given.side)) {
        unitsLost = due->number;
        play.state.pending.erase(due);
    }
    play.state.of(given.side).routed =
        !(given.passed ? *given.passed : passesMoraleRoll(play, given.side, unitsLost));
    play.recountMorale();
}

void check(Judge &judge, const order::SetMoraleDice &)
{
    judge.require(judge.setup.rules().breakRule.kind == BreakRule::Kind::RollsEachLoss, {Fault::NoSuchRule});
}

void carryOut(Play &play, const order::SetMoraleDice &given)
{
    play.state.of(given.side).moraleDice = given.dice;
}

void check(Judge &judge, const order::Rally &given)
{
    if (!judge.isUnit(given.unit))
        return;
    const Piece &unit = judge.state[given.unit];
    const bool showsHits = !judge.state.hidesHits();
    if (!judge.require(unit.hits > 0 || !showsHits, {Fault::Unhurt, unit.id}))
        return;
    if (!ralliesByCommand(judge.setup, judge.state, unit))
        return checkRallyByRank(judge, unit);
    if (unit.hits == 1 && showsHits)
        judge.warn({Fault::LastHit, unit.id});
    checkCommandLeft(judge, unit.side);
}

void carryOut(Play &play, const order::Rally &given)
{
    Piece &unit = play.state[given.unit];
    if (ralliesByCommand(play.setup, play.state, unit)) {
        // Players who cannot see the hits were not warned, so the last one stays by itself.
        if (passesCommandRoll(play, unit))
            play.heal(unit.id, unit.hits == 1 && play.state.hidesHits() ? 0 : 1);
        return;
    }
    int hits = 0;
    for (const TagBit rank : ralliesFor(play.setup, play.state, unit)) {
        hits += play.roll({.purpose = event::Rolling::For::Rally,
                           .piece = unit.id,
                           .amount = play.setup.rulebook().tagAt(rank)->rally,
                           .tag = rank});
    }
    unit.deeds.add(Deed::Rallied);
    play.heal(unit.id, hits);
}

void check(Judge &judge, const order::SwitchAmmunition &given)
{
    if (!judge.isUnit(given.unit)
        || !judge.require(bool(judge.setup.tagWith(Tag::Effect::OutOfAmmunition)), {Fault::NoSuchRule}))
        return;
    const Piece &unit = judge.state[given.unit];
    if (!hasEffect(judge.setup, unit, Tag::Effect::OutOfAmmunition) && !spendsAmmunition(judge.setup, unit))
        judge.warn({Fault::NeverRunsOut, unit.id});
    if (judge.setup.routine(Routine::Kind::Command))
        checkCommandLeft(judge, unit.side);
}

void carryOut(Play &play, const order::SwitchAmmunition &given)
{
    const Piece &unit = play.state[given.unit];
    if (!play.setup.routine(Routine::Kind::Command) || passesCommandRoll(play, unit))
        play.setOutOfAmmunition(unit.id, !hasEffect(play.setup, unit, Tag::Effect::OutOfAmmunition));
}

} // namespace vaward
