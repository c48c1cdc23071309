#pragma once

#include <QObject>

class QAction;

namespace vaward {

class MapCanvas;

/// The canvas's commands, for its keys, its context menu and the window's menus. The canvas owns them.
struct MapActions
{
    explicit MapActions(MapCanvas &canvas);

    /// Duplicate, turn, delete, and step through the map.
    QList<QAction *> editing;
    /// Out, in, and the whole table.
    QList<QAction *> zooming;
};

} // namespace vaward
