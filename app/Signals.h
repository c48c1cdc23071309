#pragma once

namespace vaward {

/// Makes a file too large or a closed pipe a failed write, which is reported, and not the end of the program.
/// When the program is told to stop, its library's file is made whole first.
void handleSignals();

} // namespace vaward
