#include "forms/map/MapActions.h"

#include "forms/map/MapCanvas.h"
#include "rules/base/Tr.h"

#include <QAction>

namespace vaward {

MapActions::MapActions(MapCanvas &canvas)
{
    constexpr double zoomStep = 1.4;
    MapCanvas *map = &canvas;
    const auto make = [map](const char *objectName, const QString &text, const QList<QKeySequence> &keys,
                            const std::function<void()> &perform) {
        auto *action = new QAction(text, map);
        action->setObjectName(objectName);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(action, &QAction::triggered, map, perform);
        map->addAction(action);
        return action;
    };
    const QList onSelection{
        make("duplicateFeatures", Tr::tr("Duplicate on the map"), {Qt::CTRL | Qt::Key_D},
             [map] { map->duplicateSelection(); }),
        make("turnFeaturesLeft", Tr::tr("Turn left"), {Qt::SHIFT | Qt::Key_R},
             [map] { map->turnSelection(-turnStep); }),
        make("turnFeaturesRight", Tr::tr("Turn right"), {Qt::Key_R}, [map] { map->turnSelection(turnStep); }),
        make("deleteFeatures", Tr::tr("Delete from the map"), {Qt::Key_Delete, Qt::Key_Backspace},
             [map] { map->removeSelection(); }),
        make("nextPoint", Tr::tr("Select its next point"), {Qt::Key_P}, [map] { map->selectNextPoint(); })};
    editing = onSelection
              + QList{make("nextFeature", Tr::tr("Select the next on the map"), {Qt::Key_PageDown},
                           [map] { map->selectNext(1); }),
                      make("previousFeature", Tr::tr("Select the previous on the map"), {Qt::Key_PageUp},
                           [map] { map->selectNext(-1); })};
    zooming = {
        make("zoomOut", Tr::tr("Zoom out"), {Qt::Key_Minus}, [map] { map->setZoom(map->zoom() / zoomStep); }),
        make("zoomIn", Tr::tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal},
             [map] { map->setZoom(map->zoom() * zoomStep); }),
        make("zoomToFit", Tr::tr("Show the whole table"), {Qt::Key_0}, [map] { map->setZoom(1); })};

    const auto enable = [=] {
        const bool any = !map->selection().isEmpty();
        for (QAction *action : onSelection)
            action->setEnabled(any);
    };
    QObject::connect(map, &MapCanvas::selectionChanged, map, enable);
    enable();
    canvas.setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace vaward
