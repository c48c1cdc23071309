#pragma once

#include "model/lists/Reading.h"
#include "model/lists/plain/SourceLine.h"

namespace vaward::lists {

/// Makes armies of the lines of a text or the rows of a spreadsheet. It fails only past a limit.
Result<Reading> readLines(SourceLines lines, const ReadOptions &options);

} // namespace vaward::lists
