#pragma once

#include "model/library/Listing.h"

namespace vaward {

/// "Untitled" for a blank name, and always on one line.
QString shownName(const Listing &listing);
/// "Army · 21 units".
QString summaryOf(const Listing &listing);
/// Enough of its contents to tell one version from another, as plain text.
QString outlineText(const Document &document);
/// "Today, 19:30", or the date and time.
QString momentText(const QDateTime &moment);

} // namespace vaward
