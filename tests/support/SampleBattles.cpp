#include "tests/support/SampleBattles.h"

#include "model/exchange/Import.h"
#include "rules/set/BuiltInRules.h"

namespace vaward::samples {

Scenario exampleScenario(const QString &name)
{
    return std::get<Scenario>(importFile(":/examples/" + name + ".vaward").value().documents.at(0));
}

Scenario skirmish(int unitsOfA, int unitsOfB)
{
    const auto warband = [](const QString &name, int units) {
        Army army{
            .id = newDocumentId(), .name = name, .rules = builtInRules(DocumentId("ohw-dark-ages")).value()};
        army.addUnits({.type = TypeId("warband")}, units);
        return army;
    };
    Scenario scenario = scenarioOf(warband("North", unitsOfA), warband("South", unitsOfB));
    scenario.turnLimit = 0;
    scenario.map = {.widthInches = 36, .depthInches = 24};
    return scenario;
}

std::shared_ptr<const Battlefield> battlefieldOf(const Scenario &scenario)
{
    return Battlefield::prepare(scenario).value();
}

} // namespace vaward::samples
