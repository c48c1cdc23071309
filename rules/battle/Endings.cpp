#include "rules/battle/OrderRules.h"
#include "rules/battle/Victory.h"

// The ways in which players end a battle, or go on with one.

namespace vaward {
namespace {

void endWith(Play &play, const Verdict &verdict)
{
    play.state.result = verdict;
    play.state.playingOn = false;
}

} // namespace

void carryOut(Play &play, const order::Concede &given)
{
    endWith(play, {Verdict::Cause::Concession, enemyOf(given.side), Grade::Major, play.state.turn});
}

void carryOut(Play &play, const order::Agree &given)
{
    endWith(play, {Verdict::Cause::Agreement, given.winner, given.grade, play.state.turn});
}

void carryOut(Play &play, const order::CallTime &)
{
    endWith(play, finalVerdict(play.setup, play.state, Verdict::Cause::OutOfTime));
}

void check(Judge &judge, const order::PlayOn &)
{
    judge.require(judge.state.isOver(), {Fault::NotOver});
}

void carryOut(Play &play, const order::PlayOn &)
{
    play.state.playingOn = true;
}

} // namespace vaward
