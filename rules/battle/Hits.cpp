#include "rules/battle/OrderRules.h"

// Hits that the players mark by hand.

namespace vaward {
namespace {

/// Hits may be lowered on a piece that is on the table, or that hits have destroyed.
bool checkMending(Judge &judge, PieceId id)
{
    if (!judge.exists(id))
        return false;
    const Piece &piece = judge.state[id];
    if (!judge.require(piece.isOnTable() || piece.place == Place::Destroyed, {Fault::MustBePlaced, id})
        || !judge.require(!piece.sharesFate() || !piece.with || judge.state[piece.with].isOnTable(),
                          {Fault::FellWithUnit, id, piece.with}))
        return false;
    if (piece.raised)
        judge.warn({Fault::AlreadyRaised, id});
    return true;
}

} // namespace

void check(Judge &judge, const order::Hit &given)
{
    judge.isOnTable(given.piece);
}

void carryOut(Play &play, const order::Hit &given)
{
    play.takeHits(given.piece, given.hits);
}

void check(Judge &judge, const order::Heal &given)
{
    if (checkMending(judge, given.piece))
        judge.require(judge.state[given.piece].hits > 0 || judge.state.hidesHits(),
                      {Fault::Unhurt, given.piece});
}

void carryOut(Play &play, const order::Heal &given)
{
    play.heal(given.piece, given.hits);
}

void check(Judge &judge, const order::SetHits &given)
{
    checkMending(judge, given.piece);
}

void carryOut(Play &play, const order::SetHits &given)
{
    play.change(given.piece).hits = given.hits;
}

} // namespace vaward
