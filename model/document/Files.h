#pragma once

#include "rules/base/Result.h"

namespace vaward {

/// Refuses a file over limits::fileBytes. An error names the file.
Result<QByteArray> readFile(const QString &path);

/// Replaces the file whole, or not at all. An error names the file.
Result<> writeFile(const QString &path, const QByteArray &bytes);

/// A name that any file system takes, without an ending.
QString safeFileName(const QString &title);

} // namespace vaward
