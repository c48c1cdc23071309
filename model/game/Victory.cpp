#include "model/game/Victory.h"

namespace vaward {
namespace {

using Cause = Verdict::Cause;
using Grade = VictoryCondition::Grade;
using Goal = VictoryCondition::Kind;

/// A victory condition that a side has met.
struct Claim
{
    Grade grade;
    Message why;
};

bool isWipedOut(const Battle &battle, SideId side)
{
    const auto remains = [side](const Piece &each) {
        return each.side == side && each.isUnit() && !isLost(each.place) && each.place != Place::TakenOut;
    };
    return battle.morale(side).unitsLost > 0 && std::ranges::none_of(battle.state.pieces(), remains);
}

/// An army that has only stopped attacking fights on, unless the scenario makes that the enemy's goal.
bool isDefeated(const Battle &battle, SideId side)
{
    const auto isEnemysGoal = [side](const VictoryCondition &each) {
        return each.kind == Goal::BreakEnemy && each.side != side;
    };
    if (battle.isStopped(side) && std::ranges::none_of(battle.scenario.victory, isEnemysGoal))
        return isWipedOut(battle, side);
    return battle.morale(side).broken || isWipedOut(battle, side);
}

Message defeatText(const Battle &battle, SideId side)
{
    const Morale morale = battle.morale(side);
    const Message name = battle.sideName(side);
    if (battle.state.of(side).routed)
        return Message::tr("%1 failed the morale roll, with %n unit(s) lost.", nullptr, morale.unitsLost)
            .arg(name);
    if (!morale.broken)
        return Message::tr("%1 lost every unit.").arg(name);
    return Message::tr("%1 reached the break point: %2.").arg(name).arg(morale.working);
}

std::optional<Message> objectivesHeld(const Battle &battle, const VictoryCondition &condition, SideId side)
{
    QList<Message> names;
    for (const ObjectiveId id : condition.objectives) {
        const Objective *objective = findById(battle.scenario.objectives, id);
        if (objective && battle.state.holderOf(id) != side)
            return std::nullopt;
        if (objective)
            names.append(Message::verbatim(objective->name));
    }
    if (names.isEmpty())
        return std::nullopt;
    return Message::tr("%1 held %2.").arg(battle.sideName(side)).arg(Message::list(names));
}

/// Why `side` meets `condition` if the game stops now; nothing if it does not.
std::optional<Message> howMet(const Battle &battle, const VictoryCondition &condition, SideId side)
{
    const auto when = [](bool met, const Message &why) { return met ? std::optional(why) : std::nullopt; };
    const Message name = battle.sideName(side);
    const SideId enemy = enemyOf(side);
    if (condition.side == enemy)
        return std::nullopt;
    switch (condition.kind) {
    case Goal::BreakEnemy:
        return when(battle.morale(enemy).broken || isWipedOut(battle, enemy), defeatText(battle, enemy));
    case Goal::HoldObjectives:
        return objectivesHeld(battle, condition, side);
    case Goal::MostPoints: {
        const int own = battle.morale(side).points;
        const int theirs = battle.morale(enemy).points;
        return when(own > theirs,
                    Message::tr("%1 scored the most points: %2 to %3.").arg(name).arg(own).arg(theirs));
    }
    case Goal::ExitUnits: {
        const int exited = unitsExited(battle.state, side, condition.edge);
        return when(exited >= std::max(1, condition.units),
                    Message::tr("%1 got %n unit(s) off the table.", nullptr, exited).arg(name));
    }
    case Goal::Survive:
        return when(!battle.morale(side).broken && !isWipedOut(battle, side),
                    Message::tr("%1 stayed in the field to the end.").arg(name));
    case Goal::Judged:
        break;
    }
    return std::nullopt;
}

std::optional<Claim> bestClaim(const Battle &battle, SideId side, std::optional<Goal> only = std::nullopt)
{
    std::optional<Claim> best;
    const QList<VictoryCondition> &given = battle.scenario.victory;
    for (const VictoryCondition &condition : given.isEmpty() ? QList{VictoryCondition{}} : given) {
        if (only.value_or(condition.kind) != condition.kind || (best && best->grade <= condition.grade))
            continue;
        if (const std::optional<Message> why = howMet(battle, condition, side))
            best = Claim{condition.grade, *why};
    }
    return best;
}

std::optional<Verdict> suddenVerdict(const Battle &battle)
{
    if (isDefeated(battle, SideId::A) && isDefeated(battle, SideId::B))
        return verdictFor(battle, Cause::Broken, std::nullopt, Grade::Major,
                          Message::tr("Both armies broke together."));
    for (const SideId side : bothSides) {
        const SideId enemy = enemyOf(side);
        if (isDefeated(battle, enemy)) {
            const std::optional<Claim> claim = bestClaim(battle, side, Goal::BreakEnemy);
            return verdictFor(battle, battle.morale(enemy).broken ? Cause::Broken : Cause::WipedOut, side,
                              claim ? claim->grade : Grade::Major, defeatText(battle, enemy));
        }
    }
    for (const SideId side : bothSides) {
        if (const std::optional<Claim> claim = bestClaim(battle, side, Goal::ExitUnits))
            return verdictFor(battle, Cause::Exit, side, claim->grade, claim->why);
    }
    return std::nullopt;
}

} // namespace

std::optional<Verdict> presentVerdict(const Battle &battle)
{
    const std::optional<Verdict> &reached = battle.state.result;
    if (!reached)
        return suddenVerdict(battle);
    bool holds = true;
    switch (reached->cause) {
    case Cause::Broken:
    case Cause::WipedOut:
        for (const SideId side : bothSides)
            holds = holds && (reached->winner == side || isDefeated(battle, side));
        break;
    case Cause::Exit:
        holds = reached->winner && bestClaim(battle, *reached->winner, Goal::ExitUnits);
        break;
    case Cause::TurnLimit:
    case Cause::OutOfTime:
        return battle.state.playingOn ? suddenVerdict(battle).value_or(*reached)
                                      : finalVerdict(battle, reached->cause);
    case Cause::Concession:
    case Cause::Agreement:
        break;
    }
    return holds ? reached : suddenVerdict(battle);
}

Verdict finalVerdict(const Battle &battle, Cause cause)
{
    const Message stop =
        cause == Cause::TurnLimit ? Message::tr("The last turn is over.") : Message::tr("Time ran out.");
    const std::optional<Claim> first = bestClaim(battle, SideId::A);
    const std::optional<Claim> second = bestClaim(battle, SideId::B);
    if (!first && !second)
        return verdictFor(
            battle, cause, std::nullopt, Grade::Major,
            Message::list({stop, Message::tr("Neither side has met a victory condition.")}, " "));
    if (first && second && first->grade == second->grade)
        return verdictFor(battle, cause, std::nullopt, Grade::Major,
                          Message::list({stop, first->why, second->why}, " "));
    const bool firstWins = first && (!second || first->grade < second->grade);
    const Claim &claim = firstWins ? *first : *second;
    return verdictFor(battle, cause, firstWins ? SideId::A : SideId::B, claim.grade,
                      Message::list({stop, claim.why}, " "));
}

Verdict verdictFor(const Battle &battle, Cause cause, std::optional<SideId> winner, Grade grade,
                   const Message &why)
{
    Message headline = Message::tr("A draw");
    if (winner) {
        const bool hasGrades = std::ranges::any_of(
            battle.scenario.victory, [](const VictoryCondition &each) { return each.grade != Grade::Major; });
        headline = hasGrades ? Message::tr("Major victory for %1") : Message::tr("Victory for %1");
        if (grade != Grade::Major)
            headline = grade == Grade::Minor ? Message::tr("Minor victory for %1")
                                             : Message::tr("Moral victory for %1");
        headline = headline.arg(battle.sideName(*winner));
    }
    return {cause, winner, grade, headline, why, battle.state.turn};
}

Message verdictText(const Verdict &verdict)
{
    return Message::list({verdict.headline, verdict.why}, ". ");
}

int unitsExited(const GameState &state, SideId side, Edge edge)
{
    return int(std::ranges::count_if(state.pieces(), [&](const Piece &each) {
        return each.side == side && each.isUnit() && each.place == Place::Exited
               && each.exitEdge.value_or(edge) == edge;
    }));
}

} // namespace vaward
