#include "forms/map/MapTool.h"

#include "model/scenario/MapGeometry.h"
#include "model/scenario/MapText.h"
#include "model/scenario/ScenarioSchema.h"

namespace vaward {
namespace {

QString drawingHint(const Feature &model)
{
    switch (model.kind) {
    case Feature::Kind::Objective:
        return Tr::tr("Click where the objective is.");
    case Feature::Kind::Label:
        return Tr::tr("Click where the words go, then type them.");
    case Feature::Kind::Zone:
        return Tr::tr(
            "Click near an edge for a zone along it, drag out a rectangle, or draw round the ground.");
    case Feature::Kind::Block:
        return Tr::tr("Click to place the next division or unit, or drag along its front.");
    default:
        break;
    }
    if (usualForm(model) == Form::Area)
        return Tr::tr("Drag out a shape, or draw its outline freehand. A click gives one of the usual size.");
    if (usualForm(model) == Form::Line)
        return Tr::tr("Draw its course freehand, and it is smoothed. Hold Shift for a straight one.");
    return model.terrain == Terrain::Building
               ? Tr::tr("Click for a building, or drag out its plot.")
               : Tr::tr("Click on a river to cross it there, or drag from bank to bank.");
}

} // namespace

QString MapTool::id() const
{
    if (mode != Mode::Draw)
        return mode == Mode::Select ? "select" : "ruler";
    return model.kind == Feature::Kind::Terrain ? json::nameOf(model.terrain) : json::nameOf(model.kind);
}

QString MapTool::name() const
{
    if (mode != Mode::Draw)
        return mode == Mode::Select ? Tr::tr("Select") : Tr::tr("Ruler");
    return model.kind == Feature::Kind::Zone ? Tr::tr("Zone") : kindName(model);
}

QString MapTool::hint() const
{
    if (mode == Mode::Draw)
        return drawingHint(model);
    if (mode == Mode::Ruler)
        return Tr::tr("Drag to measure. Or press Enter, and then the arrow keys.");
    return Tr::tr(
        "Click something to move it, reshape it or see what it does. Page Down steps through the map.");
}

QList<MapTool> allMapTools()
{
    QList<MapTool> tools{{}};
    for (const auto &terrain : json::namesOf<Terrain>())
        tools.append({MapTool::Mode::Draw, {.terrain = terrain.first}});
    using enum Feature::Kind;
    for (const Feature::Kind kind : {Objective, Zone, Block, Label})
        tools.append({MapTool::Mode::Draw, {.kind = kind}});
    return tools << MapTool{MapTool::Mode::Ruler};
}

} // namespace vaward
