#pragma once

#include "model/lists/Reading.h"

namespace vaward {

/// A line for each army and one for the unread lines, as in tests/data/lists/kinds.txt.
QStringList summaryOf(const Reading &reading);

/// Under the built-in rules of that id, with "List" for an army that has no name.
ReadOptions underRules(const QString &id, const Meanings &meanings = {});

} // namespace vaward
