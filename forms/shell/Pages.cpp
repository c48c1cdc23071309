#include "forms/shell/Pages.h"

#if 0 // WIRE army
#include "forms/army/ArmyPage.h"
#endif
#include "forms/rules/RulesPage.h"
#include "forms/scenario/ScenarioPage.h"
#if 0 // WIRE army
#include "forms/tracker/TrackerPage.h"
#endif

namespace vaward {

Result<Page *> makePage(Workspace &workspace, const Document &document)
{
#if 0 // WIRE army
    if (const auto *army = std::get_if<Army>(&document))
        return new ArmyPage(workspace, *army, nullptr);
#endif
    if (const auto *scenario = std::get_if<Scenario>(&document))
        return new ScenarioPage(workspace, *scenario, nullptr);
#if 0 // WIRE army
    if (const auto *game = std::get_if<Game>(&document))
        return new TrackerPage(workspace, *game, nullptr);
#endif
    return new RulesPage(workspace, std::get<SharedRules>(document), nullptr);
}

} // namespace vaward
