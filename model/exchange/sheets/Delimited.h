#pragma once

#include "model/exchange/sheets/Sheet.h"

#include <optional>

namespace vaward::sheets {

/// The separator with which the start of `text` has a row of known headings. Failing that, if `surelyTable`,
/// the one that most lines have.
std::optional<char> separatorOf(const QString &text, bool surelyTable);

Result<Sheet> readDelimited(const QString &text, char separator);

/// UTF-8 with a byte order mark. A cell that would be a formula gets an apostrophe, which reading takes off.
/// The separator is a semicolon where Vaward's language or the system's region has a decimal comma.
QByteArray csvBytes(const QList<QStringList> &rows);

} // namespace vaward::sheets
