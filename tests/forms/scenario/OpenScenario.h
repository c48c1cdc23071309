#pragma once

#include "forms/map/MapCanvas.h"
#include "forms/scenario/ScenarioPage.h"
#include "tests/support/Gui.h"
#include "tests/support/MapPointer.h"
#include "tests/support/SampleDocuments.h"
#include "tests/support/TestWorkspace.h"

#include <QAction>

namespace vaward {

/// A scenario's page on the screen, with its armies in the library.
struct OpenScenario
{
    explicit OpenScenario(const Scenario &start = samples::scenario("The Ford"))
        : page(workspace, start, nullptr)
    {
        workspace.store(start);
        for (const Force &force : start.a.forces + start.b.forces)
            workspace.store(force.army);
        gui::show(page);
    }

    Scenario now() const { return std::get<Scenario>(page.document()); }
    QList<Feature> features() const { return now().map.features; }
    Scenario stored() const { return workspace.stored<Scenario>(now().id); }
    void undo()
    {
        page.editActions()[0]->trigger();
        gui::settle();
    }

    TestWorkspace workspace;
    ScenarioPage page;
    MapCanvas &canvas = *gui::find<MapCanvas>(page, "mapCanvas");
    MapPointer mouse{canvas};
};

} // namespace vaward
