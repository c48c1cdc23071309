#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "rules/procedure/Rolls.h"

namespace vaward {
namespace {

/// Shows a rolled number on a piece until the present side's turn is over.
void showForTheTurn(const Play &play, Piece &piece, const Message &name, int number, bool isDistance = false)
{
    piece.markers.removeIf([&](const Marker &marker) { return marker.name == name; });
    if (number > 0)
        piece.markers.append({name, {}, number, Marker::Ends::AsTurnEnds, play.state.side, 1, isDistance});
}

void rollForMove(Play &play, Piece &piece, const Routine &routine)
{
    const std::optional<Amount> amount =
        variableMove(play.rulebook(), play.battle().troopsOf(piece), routine);
    if (!amount)
        return;
    const int distance =
        std::max(0, amount->roll(play.diceOf(piece, Message::tr("a move of %1").arg(amount->text()))));
    showForTheTurn(play, piece, Message::tr("Move"), distance, true);
    play.tell(
        Message::tr("%1 may go %2.").arg(labelOf(piece)).arg(distanceMessage(distance, play.rules().scale)));
}

} // namespace

void commands::engage(Play &play)
{
    Piece &one = play.onTable(play.word(0));
    Piece &other = play.onTable(play.word(1));
    if (one.side == other.side)
        Play::refuse(
            Message::tr("%1 and %2 are on the same side.").arg(labelOf(one)).arg(labelOf(other)).shown());
    vaward::engage(one, other);
    play.account.title = Message::tr("%1 is in melee with %2").arg(labelOf(one)).arg(labelOf(other));
}

void commands::disengage(Play &play)
{
    Piece &piece = play.onTable(play.word(0));
    if (piece.engaged.isEmpty())
        Play::refuse(Tr::tr("%1 is not in melee.").arg(labelOf(piece).shown()));
    vaward::disengage(play.state, piece);
    play.account.title = Message::tr("%1 is out of melee").arg(labelOf(piece));
}

void commands::move(Play &play)
{
    const QList<Piece *> pieces = play.pieces(play.command.arguments);
    for (Piece *piece : pieces) {
        play.onTable(piece->code);
        if (piece->has(Deed::Halted))
            play.object(Message::tr("%1 failed its control check.").arg(labelOf(*piece)));
        if (piece->has(Deed::Cast))
            play.object(Message::tr("%1 has cast a spell in this turn, and may not move.").arg(piece->name));
        for (const Marker &marker : std::as_const(piece->markers)) {
            if (const Tag *tag = play.rules().tag(marker.tag); tag && tag->lasting)
                play.object(Message::tr("%1 does not move while it has the marker “%2”.")
                                .arg(labelOf(*piece))
                                .arg(marker.name));
        }
        addDeed(*piece, Deed::Moved);
        vaward::disengage(play.state, *piece);
        if (const Routine *routine =
                piece->isUnit() ? play.battle().routine(Routine::Kind::VariableMove) : nullptr)
            rollForMove(play, *piece, *routine);
    }
    play.explainRolls();
    play.account.title = Message::tr("%1 moved").arg(labelsOf(asConst(pieces)));
}

void commands::orders(Play &play)
{
    const Routine &routine = play.routine(Routine::Kind::Orders);
    const QList<const Piece *> commanders = play.command.arguments.isEmpty()
                                                ? play.battle().commandersWithoutOrders()
                                                : QList<const Piece *>{&play.character(play.word(0))};
    if (commanders.isEmpty())
        Play::refuse(Tr::tr("No commander of %1 has orders left to roll.")
                         .arg(play.battle().sideName(play.state.side).shown()));
    for (const Piece *found : commanders) {
        Piece &commander = *play.state.piece(found->code);
        if (!commander.leader)
            play.object(Message::tr("%1 commands nobody.").arg(commander.name));
        if (commander.has(Deed::Ordered))
            play.object(Message::tr("%1 has rolled for orders in this turn.").arg(commander.name));
        const int groups =
            std::max(0, routine.amount.roll(play.diceOf(commander, Message::of(routine.name))));
        addDeed(commander, Deed::Ordered);
        showForTheTurn(play, commander, Message::of(routine.name), groups);
        play.tell(
            Message::tr("%1 moves %n {unit or group|units or groups}.", nullptr, groups).arg(commander.name));
    }
    play.explainRolls();
    play.account.title =
        Message::tr("%1 rolled for orders").arg(play.battle().sideName(commanders.first()->side));
}

} // namespace vaward
