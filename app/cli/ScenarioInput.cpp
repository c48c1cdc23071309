#include "app/cli/ScenarioInput.h"

#include "app/cli/Input.h"
#include "rules/base/Tr.h"
#include "rules/combat/Troops.h"

namespace vaward {
namespace {

Result<Scenario> scenarioAmong(const QList<Document> &documents)
{
    QList<Army> armies;
    QList<Scenario> scenarios;
    for (const Document &document : documents) {
        if (const auto *army = std::get_if<Army>(&document))
            armies.append(*army);
        else if (const auto *scenario = std::get_if<Scenario>(&document))
            scenarios.append(*scenario);
    }
    if (scenarios.size() == 1 && armies.isEmpty())
        return scenarios.first();
    if (armies.size() != 2 || !scenarios.isEmpty())
        return failure(
            Tr::tr("A game needs one scenario or two armies. Armies found: %1. Scenarios found: %2.")
                .arg(armies.size())
                .arg(scenarios.size()));
    if (armies.first().rules->id != armies.last().rules->id)
        return failure(Tr::tr("“%1” is for %2, but “%3” is for %4. Both armies must have the same rules.")
                           .arg(armies.first().name, armies.first().rules->name.shown(), armies.last().name,
                                armies.last().rules->name.shown()));
    return scenarioOf(armies.first(), armies.last());
}

} // namespace

Result<ScenarioInput> readScenario(const Invocation &invocation, const QStringList &paths)
{
    ExitStatus status = ExitStatus::Done;
    QList<Document> documents;
    for (const QString &path : paths) {
        const Result<Reading> reading = readInputDocuments(invocation, path);
        if (!reading)
            return failure(reading.error());
        documents += reading->documents;
        status = std::max(status, reportedStatusOf(invocation, *reading));
    }
    Result<Scenario> scenario = scenarioAmong(documents);
    if (!scenario)
        return failure(scenario.error());
    const Result<Options> options = parseOptions(invocation.options.values("option"), *scenario->rules);
    if (!options)
        return failure(options.error());
    for (const OptionId &option : *options) {
        if (!scenario->options.contains(option))
            scenario->options.append(option);
    }
    const auto isScenario = [](const Document &each) { return std::holds_alternative<Scenario>(each); };
    return ScenarioInput{*scenario, std::ranges::none_of(documents, isScenario), status};
}

} // namespace vaward
