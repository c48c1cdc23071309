#pragma once

#include "model/library/Library.h"

class QWidget;

namespace vaward {

/// Opens the library, and asks the player what to do about one that cannot be opened. Null means quit.
std::unique_ptr<Library> openLibraryOrAsk(const QString &path, QWidget *parent);

/// Offers to repair a damaged library, which must be closed. Where the player declines, it is opened as far
/// as it can be.
std::unique_ptr<Library> recoverLibrary(const QString &path, QWidget *parent);

} // namespace vaward
