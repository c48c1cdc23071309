#pragma once

#include "model/game/state/GameState.h"
#include "rules/battle/Objection.h"
#include "rules/battle/Orders.h"

namespace vaward {

/// The objection to that order, as a sentence. `verb` is its command's.
Message objectionText(const GameState &state, const Objection &objection, const Order &order,
                      const QString &verb);

} // namespace vaward
