#pragma once

#include <QString>

namespace vaward {

/// A path in the source tree.
QString sourcePath(const QString &relative);
/// A path under tests/data.
QString dataPath(const QString &relative);
/// The built `vaward`.
QString programPath();

} // namespace vaward
