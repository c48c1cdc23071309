#pragma once

#include "rules/base/Result.h"

namespace vaward {

class Library;

/// Adds the example armies and scenarios to a library that has never had them. Deleted ones stay deleted.
Result<> addExamplesOnce(Library &library);

} // namespace vaward
