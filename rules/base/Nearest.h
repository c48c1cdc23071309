#pragma once

#include <QStringList>

namespace vaward {

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other.
int editDistance(QStringView first, QStringView second);

/// Up to three of `names`, the most like `word` first.
QStringList nearestNames(const QString &word, const QStringList &names);

} // namespace vaward
