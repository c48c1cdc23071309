#include "model/game/commands/TurnSequence.h"

#include "model/game/Victory.h"
#include "model/game/commands/Commands.h"
#include "rules/procedure/Rolls.h"

namespace vaward {
namespace {

void runDownMarkers(Play &play, Marker::Ends moment)
{
    const auto isTiming = [&](const Marker &marker) {
        return marker.ends == moment && marker.side == play.state.side;
    };
    for (Piece &piece : play.state.pieces()) {
        if (std::ranges::none_of(std::as_const(piece.markers), isTiming))
            continue;
        for (Marker &marker : piece.markers) {
            // A number with no tag is a rolled move or orders, whose end is no news.
            if (!isTiming(marker) || --marker.turns > 0 || !piece.isOnTable()
                || (!marker.tag && marker.number > 0))
                continue;
            const Message text = Message::tr("%1 has ended for %2.").arg(marker.name).arg(labelOf(piece));
            play.tell(text);
            play.addPending(
                {.kind = Pending::Kind::Notice, .side = piece.side, .piece = piece.code, .text = text});
        }
        piece.markers.removeIf([&](const Marker &marker) { return isTiming(marker) && marker.turns <= 0; });
    }
}

void beginSidesTurn(Play &play)
{
    const SideId side = play.state.side;
    SideState &own = play.state.of(side);
    // A side's turn begins twice where the first move is taken from it.
    if (std::exchange(own.turnBegun, play.state.turn) != play.state.turn)
        runDownMarkers(play, Marker::Ends::AsTurnBegins);
    own.commandOver = std::exchange(own.missesCommand, false);
    if (own.commandOver)
        play.addPending({.kind = Pending::Kind::Notice,
                         .side = side,
                         .text = Message::tr("%1 has lost its commander, and misses this command phase.")
                                     .arg(play.battle().sideName(side))});
    if (play.rules().breakRule.kind == BreakRule::Kind::RollsEachTurn
        && play.battle().morale(side).toBreak == 0)
        play.addPending({.kind = Pending::Kind::Morale, .side = side});
}

void forgetDeeds(Play &play)
{
    const Battle battle = play.battle();
    for (Piece &piece : play.state.pieces()) {
        piece.deeds.clear();
        for (const Spell *spell :
             piece.spentSpells.isEmpty() ? QList<const Spell *>() : battle.spellsOf(piece)) {
            if (!spell->powerful)
                piece.spentSpells.removeAll(spell->id);
        }
    }
    for (const SideId side : bothSides) {
        SideState &own = play.state.of(side);
        own.commandOver = false;
        own.secondRolls = 0;
        own.delayed.clear();
    }
    using enum Pending::Kind;
    for (const Pending::Kind kind : {SpellTest, Raise, Unmasked, Retreat, Pursuit})
        play.dropPending(kind);
}

void passToNextSide(Play &play)
{
    GameState &state = play.state;
    runDownMarkers(play, Marker::Ends::AsTurnEnds);
    forgetDeeds(play);
    state.phase = play.battle().phases().first().id;
    state.side = enemyOf(state.side);
    if (state.side == state.first)
        ++state.turn;
    if (state.side == state.first && play.battle().firstMoveRoutine())
        play.addPending({.kind = Pending::Kind::First});
    else
        beginSidesTurn(play);
}

void giveFirstMove(Play &play, SideId side)
{
    const bool changesSide = play.state.side != side;
    const bool wasOpen =
        play.battle().pending(Pending::Kind::First) || play.battle().pending(Pending::Kind::Choice);
    play.state.first = play.state.side = play.account.side = side;
    if (wasOpen) {
        beginTurnIfWaiting(play);
    } else if (changesSide) {
        play.state.phase = play.battle().phases().first().id;
        beginSidesTurn(play);
    }
    play.account.title = Message::tr("First move: %1").arg(play.battle().sideName(side));
}

Dice &bothSidesDice(Play &play, const Routine &routine)
{
    return play.dice.rolledBy({play.rollerFor(SideId::A), play.rollerFor(SideId::B)},
                              Message::of(routine.name));
}

SideId rollForTheChoice(Play &play, const Routine &routine)
{
    const bool firstWins = rollOffToAWinner(bothSidesDice(play, routine)).isWonBy(Role::Attacker);
    play.explainRolls();
    return firstWins ? SideId::A : SideId::B;
}

SideId rollForInitiative(Play &play, const Routine &routine)
{
    if (play.state.turn == 1 && !play.game.scenario.first)
        return rollForTheChoice(play, routine);
    const Battle battle = play.battle();
    const SideId holder = play.state.first;
    const auto roleOf = [](SideId side) { return side == SideId::A ? Role::Attacker : Role::Defender; };
    Both<RollModifier> modifiers;
    modifiers[roleOf(holder)].add(Message::tr("holds the initiative"), routine.number);
    if (const Routine *losses = battle.routine(Routine::Kind::InitiativeLosses)) {
        for (const SideId side : bothSides) {
            const int lost = battle.morale(side).unitsLost;
            modifiers[roleOf(side)].add(Message::tr("%n unit(s) lost", nullptr, lost),
                                        -lost * losses->number);
        }
    }
    const RollOff result =
        rollOff(bothSidesDice(play, routine), {modifiers.attacker.value, modifiers.defender.value});
    play.explainRolls();
    for (const SideId side : bothSides) {
        const Message score =
            Message::tr("%1 scored %2").arg(battle.sideName(side)).arg(result.scores[roleOf(side)]);
        play.explain(Message::list(QList{score} + modifiers[roleOf(side)].reasons, " · "));
    }
    return result.isWonBy(roleOf(enemyOf(holder))) ? enemyOf(holder) : holder;
}

} // namespace

void beginTurnIfWaiting(Play &play)
{
    const bool wasOpen = play.dropPending(Pending::Kind::First);
    if (play.dropPending(Pending::Kind::Choice) || wasOpen)
        beginSidesTurn(play);
}

void beginTurnWithDeed(Play &play)
{
    const Battle battle = play.battle();
    if (!battle.pending(Pending::Kind::First) && !battle.pending(Pending::Kind::Choice))
        return;
    if (!play.command.arguments.isEmpty()) {
        const QString actor = play.word(0).section(',', 0, 0);
        const std::optional<SideId> named = Play::asSide(actor);
        play.state.first = play.state.side = play.account.side = named ? *named : play.piece(actor).side;
    }
    beginTurnIfWaiting(play);
}

Message momentText(const Battle &battle)
{
    const Message turn = Message::tr("Turn %1").arg(battle.state.turn);
    if (battle.pending(Pending::Kind::First))
        return turn;
    const Message mover = Message::list({turn, battle.sideName(battle.state.side)});
    const RuleText phase = battle.phase().name;
    return phase.isEmpty() ? mover : Message::list({mover, Message::of(phase)}, ": ");
}

void commands::next(Play &play)
{
    GameState &state = play.state;
    play.dropPending(Pending::Kind::Notice);
    beginTurnIfWaiting(play);
    const QList<Phase> phases = play.battle().phases();
    const qsizetype following = phases.indexOf(play.battle().phase()) + 1;
    const int limit = play.game.scenario.turnLimit;
    const bool endsLastTurn =
        following == phases.size() && state.side != state.first && limit > 0 && state.turn >= limit;
    if (endsLastTurn && !state.result) {
        state.result = finalVerdict(play.battle(), Verdict::Cause::TurnLimit);
        play.account.title = Message::tr("End of turn %1").arg(state.turn);
        return;
    }
    state.playingOn = state.result.has_value();
    // Where a turn has two melee phases, a unit may fight in both.
    if (play.battle().phase().melee && std::ranges::any_of(phases.mid(following), &Phase::melee)) {
        for (Piece &piece : state.pieces())
            piece.deeds.removeAll(Deed::Fought);
    }
    if (following < phases.size())
        state.phase = phases[following].id;
    else
        passToNextSide(play);
    play.account.turn = state.turn;
    play.account.side = state.side;
    play.account.title = momentText(play.battle());
}

void commands::endturn(Play &play)
{
    play.state.phase = play.battle().phases().last().id;
    next(play);
}

void commands::first(Play &play)
{
    if (play.state.side != play.state.first)
        play.object(Message::tr("The first side has already had its part of this turn."));
    if (!play.command.arguments.isEmpty())
        return giveFirstMove(play, Play::side(play.word(0)));
    const Routine *routine = play.battle().firstMoveRoutine();
    if (!routine || routine->kind == Routine::Kind::CardDraw) {
        giveFirstMove(play, play.drawSide());
        play.explain(Message::tr("Drawn by Vaward."));
    } else if (routine->kind == Routine::Kind::Initiative) {
        giveFirstMove(play, rollForInitiative(play, *routine));
    } else {
        const SideId winner = rollForTheChoice(play, *routine);
        play.dropPending(Pending::Kind::First);
        play.dropPending(Pending::Kind::Choice);
        play.addPending({.kind = Pending::Kind::Choice, .side = winner});
        play.account.title =
            Message::tr("%1 won the roll for the first move").arg(play.battle().sideName(winner));
    }
}

void commands::turn(Play &play)
{
    GameState &state = play.state;
    const int wanted = Play::number(play.word(0), 1, limits::turns);
    const SideId side = play.command.arguments.size() > 1 ? Play::side(play.word(1)) : state.side;
    if (wanted != state.turn || side != state.side)
        forgetDeeds(play);
    if (play.command.arguments.size() > 1) {
        play.dropPending(Pending::Kind::First);
        play.dropPending(Pending::Kind::Choice);
    }
    state.turn = play.account.turn = wanted;
    state.side = play.account.side = side;
    if (state.result && state.result->cause == Verdict::Cause::TurnLimit
        && wanted <= play.game.scenario.turnLimit) {
        state.result.reset();
        state.playingOn = false;
    }
    play.account.title = Message::tr("Set by hand: %1").arg(momentText(play.battle()));
}

void commands::phase(Play &play)
{
    const QList<Phase> phases = play.battle().phases();
    QStringList ids;
    for (const Phase &each : phases)
        ids.append(each.id.text());
    play.state.phase = phases[Play::choice(play.word(0), ids)].id;
    play.account.title = Message::tr("Set by hand: %1").arg(momentText(play.battle()));
}

} // namespace vaward
