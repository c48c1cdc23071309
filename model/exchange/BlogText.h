#pragma once

#include "model/army/Army.h"

// Armies to paste into a blog or forum, in the player's language.

namespace vaward {

/// A whole page, whose body can be pasted by itself.
QString htmlText(const QList<Army> &armies);
QString markdownText(const QList<Army> &armies);

} // namespace vaward
