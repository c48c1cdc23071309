#pragma once

#include <QStringList>

namespace vaward {

/// Opens the window, with the files among `arguments`, and returns the exit status once it is closed.
int runWindow(const QStringList &arguments);

} // namespace vaward
