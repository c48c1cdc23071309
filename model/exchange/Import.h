#pragma once

#include "model/lists/Reading.h"
#include "rules/base/Result.h"

// These fail only where nothing can be read or a limit is passed. Lines that are not understood are in the
// Reading.

namespace vaward {

/// A .vaward file, a rule set file, a typed list or a spreadsheet. An error names the file.
Result<Reading> importFile(const QString &path, ReadOptions options = {});

/// The content decides the format; `ending`, such as "csv", only helps.
Result<Reading> importBytes(const QByteArray &bytes, const QString &ending, const ReadOptions &options = {});

/// Whatever was pasted: a list, cells of a spreadsheet or the text of a .vaward file.
Result<Reading> importText(const QString &text, const ReadOptions &options = {});

/// The endings of the files that are read, without their dots.
QStringList importEndings();

} // namespace vaward
