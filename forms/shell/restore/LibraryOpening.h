#pragma once

#include "model/library/Library.h"

class QWidget;

namespace vaward {

/// Opens the library, and asks the player what to do about one that cannot be opened. Null means quit.
std::unique_ptr<Library> openLibraryOrAsk(const QString &path, QWidget *parent);

/// Offers to set the damaged library aside, which must be closed, and go on from its last good backup.
/// Where the player declines, it is untouched and the result is an unavailable library.
std::unique_ptr<Library> recoverLibrary(const QString &path, QWidget *parent);

} // namespace vaward
