#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"

namespace vaward {
namespace {

int hitsGivenIn(const Play &play)
{
    constexpr int mostHits = 1000;
    return play.command.arguments.size() > 1 ? Play::number(play.word(1), 1, mostHits) : 1;
}

/// A piece whose hits may be lowered: one on the table, or one that hits have destroyed.
Piece &mendable(Play &play)
{
    Piece &piece = play.piece(play.word(0));
    if (!piece.isOnTable() && piece.place != Place::Destroyed)
        Play::refuse(placeText(piece).shown() + ' '
                     + Tr::tr("Bring it back with “place %1 table”.").arg(piece.code));
    const Piece *unit = piece.sharesFate() ? play.state.piece(piece.with) : nullptr;
    if (unit && !unit->isOnTable())
        Play::refuse(Tr::tr("%1 fell with %2. Bring back the unit.").arg(piece.name.shown(), unit->code));
    if (piece.raised)
        play.object(Message::tr("%1 has been raised from the dead already.").arg(piece.code));
    return piece;
}

} // namespace

void commands::hit(Play &play)
{
    Piece &piece = play.onTable(play.word(0));
    const int hits = hitsGivenIn(play);
    takeHits(play, piece, hits);
    play.account.title = Message::tr("%1 took %2").arg(labelOf(piece)).arg(hitsText(hits));
}

void commands::heal(Play &play)
{
    Piece &piece = mendable(play);
    const int asked = hitsGivenIn(play);
    const int healed = std::min(asked, piece.hits);
    if (healed == 0 && !play.state.hidesHits())
        Play::refuse(Tr::tr("%1 has taken no hits.").arg(labelOf(piece).shown()));
    piece.hits -= healed;
    play.account.title = Message::tr("%1 recovered %2").arg(labelOf(piece)).arg(hitsText(healed));
    play.account.discreetTitle = Message::tr("%1 was healed").arg(labelOf(piece));
}

void commands::set(Play &play)
{
    Piece &piece = mendable(play);
    piece.hits = Play::number(play.word(1), 0, piece.strength);
    play.account.title = Message::tr("%1 set to %2").arg(labelOf(piece)).arg(hitsText(piece.hits));
}

} // namespace vaward
