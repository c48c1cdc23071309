#include "forms/shell/Pages.h"

#include "forms/army/ArmyPage.h"
#include "forms/rules/RulesPage.h"
#include "forms/scenario/ScenarioPage.h"
#include "forms/tracker/TrackerPage.h"

namespace vaward {

Page *makePage(Workspace &workspace, const Document &document)
{
    if (const auto *army = std::get_if<Army>(&document))
        return new ArmyPage(workspace, *army, nullptr);
    if (const auto *scenario = std::get_if<Scenario>(&document))
        return new ScenarioPage(workspace, *scenario, nullptr);
    if (const auto *game = std::get_if<Game>(&document))
        return new TrackerPage(workspace, *game, nullptr);
    return new RulesPage(workspace, std::get<SharedRules>(document), nullptr);
}

} // namespace vaward
