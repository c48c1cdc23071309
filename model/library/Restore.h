#pragma once

#include "rules/base/Progress.h"
#include "rules/base/Result.h"

namespace vaward {

/// Brings every document of a sound backup back as it is there, all or none, and discards nothing: a document
/// that has changed since becomes an earlier version, or a copy if it is a game, and newer ones stay. Any
/// thread may call it; an open Library sees the changes as another program's.
Result<> restoreBackup(const QString &libraryPath, const QString &backupPath, Progress *progress = nullptr);

} // namespace vaward
