#pragma once

#include "rules/base/Result.h"

namespace vaward {

enum class LibraryCondition {
    Sound,
    /// There is no file, or nothing in it yet.
    Missing,
    Damaged,
    /// Saved by a later Vaward.
    Newer,
    /// Another program's database.
    Foreign,
    Unreadable
};

/// Reads the whole file, and changes nothing.
LibraryCondition conditionOf(const QString &libraryPath);

/// The quick look before a library is opened; only a small one is read whole. Throws StorageFault.
void vetLibrary(const QString &libraryPath);

/// The unused name that a damaged library would be given.
QString asidePathOf(const QString &libraryPath);

/// Renames a damaged library, which must be closed, and returns its new path. A copy of `backupPath`, where
/// that is not empty, takes its place.
Result<QString> setAsideAndReplace(const QString &libraryPath, const QString &backupPath);

} // namespace vaward
