#pragma once

#include "model/document/Document.h"

// Documents that try the sheets hard.

namespace vaward::samples {

SharedRules builtIn(const QString &id);

/// Every type, quality and trait in turn, in divisions of nine, each under a commander. Unit 7 of the army
/// "Red" is named "Red7 Company Red7end"; with `wordy` some names run to several lines.
Army variedArmy(const SharedRules &rules, const QString &name, int units, bool wordy = false);

/// Adds a magician with every spell and ability, and a name of 80 letters.
void addArchmage(Army &army);

/// Each side has orders and a map feature of its own, and B has secret reinforcements with a special rule.
/// A's secrets all contain "Asecret", B's "Bsecret" and the host's "Hsecret".
Scenario ambush(int units = 12);

} // namespace vaward::samples
