#pragma once

namespace vaward {

/// The calls of malloc and realloc so far, which new and Qt's containers come down to. They are counted only
/// with the GNU C library.
long allocationCount();

} // namespace vaward
