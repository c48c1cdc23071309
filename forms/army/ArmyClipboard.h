#pragma once

#include "model/army/Army.h"
#include "rules/base/Result.h"

namespace vaward {

/// Puts `excerpt` on the clipboard whole, for Vaward, and as a plain list for other programs.
void copyToClipboard(const Army &excerpt);

/// What the clipboard holds, read as troops.
struct Clipping
{
    Army excerpt;
    /// What was guessed or doubted in reading a typed list.
    QStringList remarks;
};

/// What was copied in Vaward, or else the clipboard's text as a list under `rules`. A list with a line that
/// is not understood is refused whole.
Result<Clipping> readClipboard(const SharedRules &rules);

} // namespace vaward
