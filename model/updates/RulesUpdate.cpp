#include "model/updates/RulesUpdate.h"

#include "model/game/record/Effects.h"
#include "model/scenario/ScenarioEdits.h"
#include "model/updates/ArmyUpdate.h"
#include "rules/base/Tr.h"
#include "rules/set/FieldDefaults.h"
#include "rules/set/RuleProblems.h"

namespace vaward {
namespace {

QStringList updateScenario(Scenario &scenario, const SharedRules &rules, const DistanceStyle &style)
{
    QStringList consequences;
    for (const Option &option : scenario.rules->options) {
        if (scenario.options.contains(option.id) && !findById(rules->options, option.id))
            consequences.append(
                Tr::tr("The option “%1” is gone, and is switched off.").arg(option.name.shown()));
    }
    for (const SideId side : bothSides) {
        for (Force &force : scenario.side(side).forces) {
            if (force.army.rules->id != scenario.rules->id && force.army.rules->id != rules->id)
                continue;
            for (const QString &line : updateArmy(force.army, rules, style))
                consequences.append(Tr::tr("%1: %2").arg(force.army.name, line));
        }
    }
    playUnder(scenario, rules);
    return consequences;
}

/// Those whose hits would have a different outcome with the strength that they have in `later`.
QStringList piecesWithOtherFates(const GameState &earlier, const GameState &later)
{
    QStringList codes;
    for (const Piece &was : earlier.pieces) {
        const Piece *now = later.piece(earlier.code(was.id));
        if (now && (was.hits >= was.strength) != (now->hits >= now->strength))
            codes.append(earlier.code(was.id));
    }
    return codes;
}

/// What has happened on the table must still make sense.
QString obstacleInGame(const Game &game, const Game &updated)
{
    if (game.steps.isEmpty())
        return {};
    const RuleSet &before = *game.scenario.rules;
    const RuleSet &after = *updated.scenario.rules;
    const auto isKept = [&](const Phase &phase) { return findById(after.phases, phase.id) != nullptr; };
    if (!std::ranges::all_of(before.phases, isKept)
        || before.characters.attachment != after.characters.attachment)
        return Tr::tr(
            "A game that has begun cannot take rules that lack one of its phases, or have another kind of character. Start a new game to play under them.");
    const Result<GameState> earlier = stateOf(game);
    const Result<GameState> later = stateOf(updated);
    if (!earlier || !later)
        return (earlier ? later : earlier).error().message;
    const QStringList codes = piecesWithOtherFates(*earlier, *later);
    if (codes.isEmpty())
        return {};
    return Tr::
        tr("These rules would change whether the hits already taken destroy %1. Start a new game to play under them.")
            .arg(joinedWithAnd(codes));
}

} // namespace

bool isBehind(const Document &document, const SharedRules &latest)
{
    const auto differs = [&](const SharedRules &held) {
        return held->id == latest->id && !areSameRules(held, latest);
    };
    if (differs(rulesOf(document)))
        return true;
    const Scenario *scenario = scenarioIn(document);
    return scenario && std::ranges::any_of(scenario->a.forces + scenario->b.forces, [&](const Force &force) {
               return differs(force.army.rules);
           });
}

RulesUpdate rulesUpdate(const Document &document, const SharedRules &rules, const DistanceStyle &style)
{
    RulesUpdate update{.updated = document, .differences = differences(*rulesOf(document), *rules, style)};
    if (auto *army = std::get_if<Army>(&update.updated)) {
        update.consequences = updateArmy(*army, rules, style);
    } else if (auto *scenario = std::get_if<Scenario>(&update.updated)) {
        update.consequences = updateScenario(*scenario, rules, style);
    } else if (auto *game = std::get_if<Game>(&update.updated)) {
        update.consequences = updateScenario(game->scenario, rules, style);
        update.obstacle = obstacleInGame(std::get<Game>(document), *game);
        if (!game->steps.isEmpty())
            update.consequences.append(
                Tr::tr("Dice already rolled and hits already marked stay as they are."));
    }
    if (const QList<RuleProblem> problems = ruleProblems(*rules);
        std::ranges::count(problems, Level::Error, &RuleProblem::level) > 0)
        update.obstacle = Tr::tr("“%1” has errors. Open it and mend them first.").arg(rules->name.shown());
    return update;
}

} // namespace vaward
