#include "model/game/prompts/Offers.h"

#include "model/game/state/PieceWords.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/battle/Engine.h"
#include "rules/procedure/BandedTest.h"

namespace vaward {
namespace {

order::TestTakers &takersIn(Request &request)
{
    auto &given = std::get<Order>(request.what);
    if (auto *control = std::get_if<order::Control>(&given))
        return *control;
    return std::get<order::TakeTest>(given);
}

} // namespace

Request Checklist::given(const Pieces &chosen, const QList<order::TestTakers::Outcome> &failures) const
{
    Request answer = rolled(chosen);
    answer.roll = false;
    takersIn(answer).outcomes = {failures.begin(), failures.end()};
    if (failures.isEmpty())
        takersIn(answer).outcomes.append({{}, Test::Outcome::Pass});
    return answer;
}

Request Checklist::rolled(const Pieces &chosen) const
{
    Request answer = request;
    answer.roll = true;
    if (pick > 0)
        takersIn(answer).units = chosen;
    return answer;
}

bool isAllowed(const GameState &state, const Order &order)
{
    return judge(state.setup(), state, order).allows();
}

bool isPossible(const GameState &state, const Order &order)
{
    return judge(state.setup(), state, order).severity != Objection::Severity::Refusal;
}

std::optional<Action> choosing(const GameState &state, const QString &label, const Order &open,
                               const QString &prompt, Pieces candidates, int most)
{
    candidates.removeIf(
        [&](PieceId each) { return !isAllowed(state, *completed({open}, {{each}}, state).order()); });
    if (candidates.isEmpty())
        return std::nullopt;
    return Action{label, {open}, {pieceTarget(prompt, candidates, most)}};
}

Target pieceTarget(const QString &prompt, const Pieces &pieces, int most)
{
    return {Target::Kind::Pieces, prompt, pieces, std::min(most, int(pieces.size()))};
}

Checklist checklistFor(const GameState &state, const Order &open, TestIndex index, const Pieces &units)
{
    const Test &test = state.setup().test(index);
    Checklist checklist{{open}, bandsText(test).shown()};
    for (const PieceId unit : units) {
        const RollModifier modifier = testModifier(state.rulebook(), state[unit].fighter, test.id);
        checklist.rows.append({unit, modifier.value, shown(modifier.reasons).join(", ")});
    }
    const auto offer = [&](Test::Outcome outcome, const QString &label) {
        if (std::ranges::find(test.bands, outcome, &Test::Band::outcome) != test.bands.end())
            checklist.outcomes.append({outcome, label});
    };
    offer(Test::Outcome::Fail, Tr::tr("Fails"));
    offer(Test::Outcome::HalfMove, Tr::tr("Half move"));
    offer(Test::Outcome::Halt, Tr::tr("Halts"));
    offer(Test::Outcome::Retreat, Tr::tr("Retreats"));
    offer(Test::Outcome::Rout, Tr::tr("Routs"));
    return checklist;
}

QList<Action> judgedVictories(const GameState &state)
{
    QList<Action> actions;
    for (const VictoryCondition &condition : state.scenario().victory) {
        for (const SideId side : bothSides) {
            if (condition.kind == Goal::Judged && condition.side != enemyOf(side))
                actions.append(
                    {Tr::tr("%1 for %2").arg(gradeName(condition.grade), sideName(state, side).shown()),
                     {order::Agree{side, condition.grade}}});
        }
    }
    return actions;
}

} // namespace vaward
