#pragma once

#include "rules/base/Result.h"

namespace vaward {

/// The longer side of a stored portrait: over 300 dpi at the size that a card prints it.
constexpr int portraitPixels = 512;
/// A larger picture is refused before it is decoded.
constexpr int portraitSourceMegapixels = 60;

/// The picture in a file, upright and scaled down, as Character::portrait holds it. An error names the file.
Result<QString> importPortrait(const QString &path);

} // namespace vaward
