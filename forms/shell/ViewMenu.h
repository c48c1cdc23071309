#pragma once

class QMenu;

namespace vaward {

class MainWindow;

/// The library's list, full screen, and the player's preferences as they stand.
void fillViewMenu(QMenu &menu, MainWindow &window);

} // namespace vaward
