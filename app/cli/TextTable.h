#pragma once

#include <QStringList>

namespace vaward {

/// Rows as lines of text, with the columns lined up.
QString textTable(const QList<QStringList> &rows);

} // namespace vaward
