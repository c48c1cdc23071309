#include "model/updates/RulesUpdate.h"

#include "model/scenario/ScenarioEdits.h"
#include "model/updates/ArmyUpdate.h"
#include "rules/base/Tr.h"
#include "rules/set/RuleProblems.h"

namespace vaward {
namespace {

const Scenario *scenarioIn(const Document &document)
{
    const auto *game = std::get_if<Game>(&document);
    return game ? &game->scenario : std::get_if<Scenario>(&document);
}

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

/// A game's steps count on the phases and the kinds of piece that it began with.
QString obstacleInGame(const Game &game, const RuleSet &rules)
{
    const RuleSet &before = *game.scenario.rules;
    const auto samePhase = [](const Phase &one, const Phase &other) {
        return one.id == other.id && one.option == other.option;
    };
    if (game.steps.isEmpty()
        || (std::ranges::equal(before.phases, rules.phases, samePhase)
            && before.characters.attachment == rules.characters.attachment))
        return {};
    return Tr::tr(
        "A game that has begun cannot take rules with other phases or another kind of character. Start a new game to play under them.");
}

} // namespace

bool isBehind(const Document &document, const SharedRules &latest)
{
    const auto differs = [&](const SharedRules &held) { return held->id == latest->id && !(held == latest); };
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
        update.obstacle = obstacleInGame(*game, *rules);
        update.consequences = updateScenario(game->scenario, rules, style);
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
