#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "rules/procedure/Rolls.h"

// An army's morale roll, and the ways to rally a unit.

namespace vaward {
namespace {

bool passesMoraleRoll(Play &play, SideId side, int unitsLost)
{
    const BreakRule &rule = play.rules().breakRule;
    if (rule.kind == BreakRule::Kind::RollsEachTurn) {
        const Test test = play.battle().test(rule.test);
        play.explain(bandsText(test));
        return bandFor(test, play.diceOf(side, Message::of(test.name)).face(Roll::Purpose::Test), 0).outcome
               == Test::Outcome::Pass;
    }
    const Side &own = play.game.scenario.side(side);
    const Faces faces = facesThatBeat(unitsLost, own.moraleBonus);
    if (faces.count() == 0)
        play.explain(Message::tr("No die can beat %n unit(s) lost.", nullptr, unitsLost));
    Dice &dice = play.diceOf(side, Message::tr("morale, with %n unit(s) lost", nullptr, unitsLost));
    return dice.successes(Roll::Purpose::Test, Role::Attacker, play.battle().moraleDice(side), faces) > 0;
}

void loseCommanderAt(Play &play, const Piece &unit)
{
    const Piece *general = play.state.generalOf(unit.side);
    if (general && general->isOnTable())
        play.state.piece(general->code)->hits = general->strength;
    else
        play.tell(Message::tr("The commander has fallen."));
    loseCommander(play, unit.side);
}

/// The roll for one command action. A failure ends the phase, and may cost the commander.
bool passesCommandRoll(Play &play, const Piece &unit)
{
    const Routine &routine = play.routine(Routine::Kind::Command);
    const Battle battle = play.battle();
    SideState &own = play.state.of(unit.side);
    if (own.commandOver || own.missesCommand)
        play.object(Message::tr("There are no command actions left for %1 in this turn.")
                        .arg(battle.sideName(unit.side)));
    const Test test = battle.test(routine.test);
    const RollModifier modifier = battle.commandModifier(unit.side);
    const int face = play.diceOf(unit.side, Message::list(QList{Message::of(test.name)} + modifier.reasons))
                         .face(Roll::Purpose::Test);
    play.explain(bandsText(test));
    play.explainRolls();
    const bool costsCommander = face <= routine.number && battle.isInMelee(unit);
    if (!costsCommander && bandFor(test, face, modifier.value).outcome == Test::Outcome::Pass)
        return true;
    own.commandOver = true;
    play.account.title = Message::tr("The command roll for %1 failed").arg(unit.code);
    if (costsCommander)
        loseCommanderAt(play, unit);
    return false;
}

void rallyOff(Play &play, Piece &unit, int hits)
{
    const int rallied = std::min(hits, unit.hits);
    unit.hits -= rallied;
    play.account.title = Message::tr("%1 rallied off %2").arg(unit.code).arg(hitsText(rallied));
    play.account.discreetTitle = Message::tr("%1 rallied").arg(unit.code);
}

void rallyByCommand(Play &play, Piece &unit)
{
    const bool isLastHit = unit.hits == 1;
    if (isLastHit && !play.state.hidesHits())
        play.object(Message::tr("A unit’s last hit is never rallied off."));
    if (passesCommandRoll(play, unit))
        rallyOff(play, unit, isLastHit && play.state.hidesHits() ? 0 : 1);
}

void rallyByRank(Play &play, Piece &unit)
{
    play.routine(Routine::Kind::Rally);
    const Battle battle = play.battle();
    const QList<const Tag *> rallies = battle.ralliesFor(unit);
    if (rallies.isEmpty())
        Play::refuse(Tr::tr("Nobody with %1 can rally it.").arg(unit.code));
    if (unit.has(Deed::Rallied))
        play.object(Message::tr("%1 has rallied in this turn.").arg(unit.code));
    else if (!hasRested(unit))
        play.object(Message::tr("%1 has moved, shot or fought in this turn.").arg(unit.code));
    const Troops troops = battle.troopsOf(unit);
    int hits = 0;
    for (const Tag *rank : rallies) {
        if (!rank->needs.isEmpty()
            && std::ranges::none_of(rank->needs, [&](const TagId &id) { return troops.tags.contains(id); }))
            play.object(Message::tr("%1 does not rally a unit alone.").arg(rank->name));
        hits += rank->rally.roll(play.diceOf(
            unit, Message::list({Message::of(rank->name), Message::verbatim(rank->rally.text())})));
    }
    addDeed(unit, Deed::Rallied);
    play.explainRolls();
    rallyOff(play, unit, std::max(0, hits));
}

} // namespace

void commands::morale(Play &play)
{
    const SideId side = Play::side(play.word(0));
    const Battle battle = play.battle();
    const BreakRule::Kind kind = play.rules().breakRule.kind;
    if (kind != BreakRule::Kind::RollsEachTurn && kind != BreakRule::Kind::RollsEachLoss)
        Play::refuse(Tr::tr("These rules have no use for “%1”.").arg(play.command.verb));
    const bool isGiven = play.command.arguments.size() > 1;
    int unitsLost = battle.morale(side).unitsLost;
    if (const Pending *due = battle.pending(Pending::Kind::Morale, side)) {
        unitsLost = due->number;
        play.state.pending.removeOne(Pending(*due));
    } else if (!isGiven) {
        play.object(Message::tr("No morale roll is due for %1.").arg(battle.sideName(side)));
    }
    const bool passes = isGiven ? Play::choice(play.word(1), {"passed", "failed"}) == 0
                                : passesMoraleRoll(play, side, unitsLost);
    play.state.of(side).routed = !passes;
    play.explainRolls();
    play.account.title =
        (passes ? Message::tr("%1 passed the morale roll") : Message::tr("%1 failed the morale roll"))
            .arg(battle.sideName(side));
}

void commands::moraledice(Play &play)
{
    if (play.rules().breakRule.kind != BreakRule::Kind::RollsEachLoss)
        Play::refuse(Tr::tr("These rules have no use for “%1”.").arg(play.command.verb));
    const SideId side = Play::side(play.word(0));
    const int dice = Play::number(play.word(1), 1, mostMoraleDice);
    play.state.of(side).moraleDice = dice;
    play.account.title = Message::list({Message::tr("%1’s morale dice").arg(QString(letterOf(side))),
                                        Message::verbatim(QString::number(dice))},
                                       ": ");
}

void commands::rally(Play &play)
{
    Piece &unit = play.unit(play.word(0));
    if (unit.hits == 0 && !play.state.hidesHits())
        Play::refuse(Tr::tr("%1 has taken no hits.").arg(unit.code));
    const Battle battle = play.battle();
    const bool hasRank = battle.routine(Routine::Kind::Rally) && !battle.ralliesFor(unit).isEmpty();
    if (battle.routine(Routine::Kind::Command) && !hasRank)
        rallyByCommand(play, unit);
    else
        rallyByRank(play, unit);
}

void commands::ammunition(Play &play)
{
    Piece &unit = play.unit(play.word(0));
    const Battle battle = play.battle();
    if (!play.rules().tagWith(Tag::Effect::OutOfAmmunition))
        Play::refuse(Tr::tr("These rules have no use for “%1”.").arg(play.command.verb));
    const bool wasOut = battle.effectOn(unit, Tag::Effect::OutOfAmmunition) != nullptr;
    if (!wasOut && !battle.spendsAmmunition(unit))
        play.object(Message::tr("%1 never runs out of ammunition.").arg(unit.code));
    if (battle.routine(Routine::Kind::Command) && !passesCommandRoll(play, unit))
        return;
    setOutOfAmmunition(play.rules(), unit, !wasOut);
    play.account.title =
        (wasOut ? Message::tr("%1 has ammunition again") : Message::tr("%1 is out of ammunition"))
            .arg(unit.code);
}

} // namespace vaward
