#include "model/game/commands/Retreats.h"

#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "rules/procedure/Rolls.h"

namespace vaward {
namespace {

/// "B7 retreats 2"". It rolls where the rules do.
Message retreatOf(Play &play, const Piece &piece)
{
    const Battle battle = play.battle();
    const Routine *routine = battle.routine(Routine::Kind::Retreat);
    if (!routine)
        return Message::tr("%1 retreats").arg(labelOf(piece));
    const Troops troops = battle.troopsOf(piece);
    const double distance =
        retreatDistance(play.rulebook(), troops, *routine, play.diceOf(piece, Message::of(routine->name)));
    // A distance that the scale cannot give, such as a base's depth, is in its modifier's words.
    const QList<Applied> modifiers = play.rulebook().applying(troops, Occasion::Retreat);
    const bool inWords = distance == 0 && !modifiers.isEmpty();
    return Message::tr("%1 retreats %2")
        .arg(labelOf(piece))
        .arg(inWords ? Message::of(modifiers.last().modifier->label)
                     : distanceMessage(distance, play.rules().scale));
}

} // namespace

void driveBack(Play &play, Piece &loser, const Piece &winner)
{
    const Battle battle = play.battle();
    disengage(play.state, loser);
    const Routine *retreat = battle.routine(Routine::Kind::Retreat);
    if (retreat && retreatIsRolled(play.rulebook(), battle.troopsOf(loser), *retreat)) {
        play.addPending({Pending::Kind::Retreat, loser.side, loser.code});
        play.tell(Message::tr("%1 has lost, and must retreat.").arg(labelOf(loser)));
    } else {
        play.tell(Message::list({retreatOf(play, loser), {}}, "."));
    }
    const Routine *pursuit = battle.routine(Routine::Kind::Pursuit);
    if (pursuit
        && (winner.side == play.state.side || play.rulebook().has(battle.troopsOf(winner), pursuit->tag)))
        play.addPending({Pending::Kind::Pursuit, winner.side, winner.code, loser.code});
}

void commands::retreat(Play &play)
{
    Piece &piece = play.onTable(play.word(0));
    if (!play.dropPending(Pending::Kind::Retreat, piece.code))
        addDeed(piece, Deed::Moved);
    vaward::disengage(play.state, piece);
    play.account.title = retreatOf(play, piece);
    play.explainRolls();
}

} // namespace vaward
