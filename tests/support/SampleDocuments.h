#pragma once

#include "model/document/Document.h"

// Small documents for tests of storage and of the window, under the first built-in rule set.

namespace vaward::samples {

/// One division, with an entry for each unit.
Army army(const QString &name, int units = 3);
Scenario scenario(const QString &name);
/// Its steps are notes, with no effects.
Game game(const QString &name, int steps = 0);
Step step(const QString &text);
SharedRules ownRules(const QString &name);

} // namespace vaward::samples
