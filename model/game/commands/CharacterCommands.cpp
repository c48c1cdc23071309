#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "rules/procedure/Rolls.h"

namespace vaward {
namespace {

void standBehind(Play &play, Piece &rear, const Piece &front)
{
    const Battle battle = play.battle();
    if (!play.rules().tagWith(Tag::Effect::TakesHitsFirst))
        Play::refuse(Tr::tr("%1 is not a character.").arg(rear.code));
    if (&rear == &front || !front.with.isEmpty() || battle.rearUnitOf(front) || battle.rearUnitOf(rear))
        Play::refuse(Tr::tr("Units stand two deep at most."));
    for (const Piece *unit : {&std::as_const(rear), &front}) {
        if (!battle.mayStandInDepth(*unit))
            play.object(Message::tr("%1 may not stand two deep.").arg(unit->code));
    }
    play.account.title = Message::tr("%1 stands behind %2").arg(rear.code).arg(front.code);
}

void objectIfBound(Play &play, const Piece &character)
{
    if (character.kind == Piece::Kind::Integral && !character.with.isEmpty())
        play.object(
            Message::tr("%1 is part of %2, and never leaves it.").arg(character.name).arg(character.with));
}

/// The character's die, then the enemy's. True where the enemy's is higher.
bool isOutrolled(Play &play, const Piece &character, const Message &enemy, const Message &reason)
{
    const RollOff result = rollOff(
        play.dice.rolledBy({{character.side, character.name}, {enemyOf(character.side), enemy}}, reason));
    play.explainRolls();
    return result.isWonBy(Role::Defender);
}

} // namespace

void commands::join(Play &play)
{
    Piece &piece = play.onTable(play.word(0));
    const Piece &unit = play.unit(play.word(1));
    if (piece.side != unit.side)
        Play::refuse(Tr::tr("%1 is an enemy unit.").arg(unit.code));
    if (piece.with == unit.code)
        Play::refuse(Tr::tr("%1 is with %2 already.").arg(labelOf(piece).shown(), unit.code));
    if (piece.kind == Piece::Kind::Aloof)
        Play::refuse(Tr::tr("Under these rules %1 joins no unit.").arg(piece.name.shown()));
    if (piece.isUnit()) {
        standBehind(play, piece, unit);
    } else {
        objectIfBound(play, piece);
        if (piece.has(Deed::Joined))
            play.object(Message::tr("%1 has joined a unit in this turn.").arg(piece.name));
        addDeed(piece, Deed::Joined);
        play.account.title = Message::tr("%1 joined %2").arg(piece.name).arg(unit.code);
    }
    vaward::disengage(play.state, piece);
    piece.with = unit.code;
}

void commands::leave(Play &play)
{
    Piece &piece = play.onTable(play.word(0));
    if (piece.with.isEmpty())
        Play::refuse(Message::tr("%1 is not with a unit.").arg(labelOf(piece)).shown());
    objectIfBound(play, piece);
    if (piece.kind == Piece::Kind::Attached)
        play.object(Message::tr("%1 may switch to another unit, but never stands alone.").arg(piece.name));
    play.account.title = Message::tr("%1 left %2").arg(labelOf(piece)).arg(std::exchange(piece.with, {}));
}

void commands::decline(Play &play)
{
    play.routine(Routine::Kind::Challenge);
    const Battle battle = play.battle();
    Piece &character = play.character(play.word(0));
    const Piece *unit = play.state.piece(character.with);
    if (!unit)
        Play::refuse(Message::tr("%1 is not with a unit.").arg(character.name).shown());
    const QList<const Piece *> challengers =
        play.command.arguments.size() > 1
            ? QList<const Piece *>{&play.character(play.word(1))}
            : battle.piecesWhere([&](const Piece &each) {
                  return !each.isUnit() && each.isOnTable() && unit->engaged.contains(each.with);
              });
    for (const Piece *challenger : challengers) {
        if (battle.effectOn(*challenger, Tag::Effect::ChallengeCannotBeDeclined))
            play.object(Message::tr("A challenge from %1 cannot be declined.").arg(challenger->name));
    }
    addDeed(character, Deed::Declined);
    play.account.title = Message::tr("%1 declined a challenge").arg(character.name);
    play.tell(Message::tr("%1 adds no dice or abilities to the next melee of %2.")
                  .arg(character.name)
                  .arg(unit->code));
}

void commands::capture(Play &play)
{
    const Routine &routine = play.routine(Routine::Kind::Capture);
    Piece &character = play.character(play.word(0));
    if (character.sharesFate() || !character.with.isEmpty())
        Play::refuse(Tr::tr("%1 is not alone.").arg(character.name.shown()));
    const Message captor = character.engaged.isEmpty() ? play.battle().sideName(enemyOf(character.side))
                                                       : Message::verbatim(character.engaged.first());
    const bool isTaken = isOutrolled(play, character, captor, Message::of(routine.name));
    vaward::disengage(play.state, character);
    if (isTaken)
        character.place = Place::Captured;
    play.account.title =
        (isTaken ? Message::tr("%1 failed to get away") : Message::tr("%1 got away")).arg(character.name);
}

void commands::infiltrate(Play &play)
{
    const Tag *disguise = play.rules().tagWith(Tag::Effect::Infiltrates);
    if (!disguise)
        Play::refuse(Tr::tr("These rules have no use for “%1”.").arg(play.command.verb));
    Piece &spy = play.character(play.word(0));
    Piece &unit = play.unit(play.word(1));
    if (spy.side == unit.side)
        Play::refuse(Message::tr("%1 and %2 are on the same side.").arg(spy.name).arg(unit.code).shown());
    if (spy.kind != Piece::Kind::Independent)
        Play::refuse(Tr::tr("%1 does not act alone.").arg(spy.name.shown()));
    if (!play.battle().effectOn(spy, Tag::Effect::Infiltrates))
        play.object(Message::tr("%1 does not have the ability “%2”.").arg(spy.name).arg(disguise->name));
    if (spy.has(Deed::Infiltrated))
        play.object(Message::tr("%1 has rolled for a disguise in this turn.").arg(spy.name));
    addDeed(spy, Deed::Infiltrated);
    vaward::disengage(play.state, spy);
    if (isOutrolled(play, spy, labelOf(unit), Message::of(disguise->name))) {
        spy.with.clear();
        vaward::engage(spy, unit);
        play.addPending({Pending::Kind::Unmasked, spy.side, spy.code, unit.code});
        play.account.title = Message::tr("%1 saw through the disguise of %2").arg(unit.code).arg(spy.name);
    } else {
        spy.with = unit.code;
        play.account.title = Message::tr("%1 is with %2 in disguise").arg(spy.name).arg(unit.code);
        play.tell(Message::tr("%1 moves it, and it neither shoots nor attacks.").arg(spy.name));
    }
}

} // namespace vaward
