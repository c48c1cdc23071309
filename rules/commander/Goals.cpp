#include "rules/commander/Goals.h"

#include "rules/battle/Victory.h"

namespace vaward {

int likelyLastTurn(const Setup &setup)
{
    constexpr int longBattle = 30;
    const int limit = setup.turnLimit > 0 ? setup.turnLimit : longBattle;
    return setup.ending.rollFromTurn > 0
               ? std::min(limit, setup.ending.rollFromTurn + setup.ending.rollTarget / 3)
               : limit;
}

bool winsIfTimeRunsOut(const Setup &setup, const State &state, SideId side)
{
    const auto letsEnemyLeave = [side](const Setup::Victory &each) { return each.letsLeave(enemyOf(side)); };
    return endsByTheClock(setup) && std::ranges::none_of(setup.victory, letsEnemyLeave)
           && finalVerdict(setup, state, Verdict::Cause::TurnLimit).winner == side;
}

bool isDecisive(const Setup &setup, ObjectiveIndex objective)
{
    return std::ranges::any_of(setup.victory, [&](const Setup::Victory &each) {
        return each.goal == Goal::MostPoints
                   ? setup.objectives[objective.place()].points > 0
                   : each.goal == Goal::HoldObjectives && std::ranges::count(each.objectives, objective) > 0;
    });
}

const Setup::Victory *bestExit(const Setup &setup, const State &state, SideId side)
{
    const Setup::Victory *best = nullptr;
    for (const Setup::Victory &each : setup.victory) {
        if (!each.letsLeave(side) || (best && each.grade >= best->grade))
            continue;
        if (const int wanting = each.units - unitsExited(state, side, each);
            wanting > 0 && wanting <= unitsToExit(state, side, each))
            best = &each;
    }
    return best;
}

} // namespace vaward
