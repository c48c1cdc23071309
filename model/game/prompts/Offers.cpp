#include "model/game/prompts/Offers.h"

#include "model/game/record/StateFields.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

namespace vaward {

Target pieceTarget(const QString &prompt, const QList<const Piece *> &pieces, int most)
{
    return {Target::Kind::Pieces, prompt, codesOf(pieces), std::min(most, int(pieces.size()))};
}

QString sideCommand(const QString &verb, SideId side)
{
    return verb + ' ' + letterOf(side);
}

QString reinforcementCode(const Scenario &scenario, ReinforcementId id)
{
    const QList<Reinforcement> &all = scenario.reinforcements;
    return 'R' + QString::number(std::ranges::find(all, id, &Reinforcement::id) - all.begin() + 1);
}

Checklist checklistFor(const Battle &battle, const QString &command, const Test &test,
                       const QList<const Piece *> &units)
{
    Checklist checklist{command, bandsText(test).shown()};
    for (const Piece *unit : units) {
        const RollModifier modifier = testModifier(battle.rulebook, battle.troopsOf(*unit), test.id);
        checklist.rows.append({unit->code, modifier.value, shown(modifier.reasons).join(", ")});
    }
    const auto offer = [&](Test::Outcome outcome, const QString &word, const QString &label) {
        if (std::ranges::find(test.bands, outcome, &Test::Band::outcome) != test.bands.end())
            checklist.outcomes.append({word, label});
    };
    offer(Test::Outcome::Fail, "fail", Tr::tr("Fails"));
    offer(Test::Outcome::Retreat, "retreat", Tr::tr("Retreats"));
    offer(Test::Outcome::Rout, "rout", Tr::tr("Routs"));
    return checklist;
}

QList<Action> judgedVictories(const Battle &battle)
{
    QList<Action> actions;
    for (const VictoryCondition &condition : battle.scenario.victory) {
        for (const SideId side : bothSides) {
            if (condition.kind == VictoryCondition::Kind::Judged && condition.side != enemyOf(side))
                actions.append(
                    {Tr::tr("%1 for %2").arg(gradeName(condition.grade), battle.sideName(side).shown()),
                     sideCommand("win", side) + ' ' + wordFor(condition.grade)});
        }
    }
    return actions;
}

} // namespace vaward
