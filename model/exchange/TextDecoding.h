#pragma once

#include "rules/base/Result.h"

namespace vaward {

/// UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252. Fails for what is no
/// text.
Result<QString> decodedText(const QByteArray &bytes);

/// False where decodedText() has to assume Windows-1252.
bool isUnicode(const QByteArray &bytes);

} // namespace vaward
