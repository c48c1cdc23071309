#pragma once

#include "model/army/Army.h"

namespace vaward {

/// Puts the army under `rules`, and returns what that changes, a sentence each. A type, spell or ability that
/// it uses and they lack becomes the army's own.
QStringList updateArmy(Army &army, const SharedRules &rules, const DistanceStyle &style = {});

} // namespace vaward
