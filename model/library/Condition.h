#pragma once

#include "rules/base/Progress.h"

#include <QString>

namespace vaward {

enum class LibraryCondition {
    Sound,
    /// There is no file, or nothing in it yet.
    Missing,
    /// Some rows are wrong or missing. The others can still be read and written.
    DamagedContent,
    /// In its structure.
    Damaged,
    /// Saved by a later Vaward.
    Newer,
    /// Another program's database.
    Foreign,
    Unreadable
};

constexpr bool isDamaged(LibraryCondition condition)
{
    return condition == LibraryCondition::Damaged || condition == LibraryCondition::DamagedContent;
}

/// Checks the whole file in depth, and changes nothing. Any thread may call it.
LibraryCondition conditionOf(const QString &libraryPath, Progress *progress = nullptr);

/// False where there is no file, or nothing in it yet. Reads only its header. Throws StorageFault.
bool holdsLibrary(const QString &path);

} // namespace vaward
