#pragma once

#include "model/game/Battle.h"

namespace vaward {

/// The result as things stand. One that has been reached is kept while its cause holds, so that playing on
/// does not change it, but putting a mistake right does.
std::optional<Verdict> presentVerdict(const Battle &battle);

/// What the victory conditions give when the game stops for `cause`.
Verdict finalVerdict(const Battle &battle, Verdict::Cause cause);

/// With its headline and the present turn.
Verdict verdictFor(const Battle &battle, Verdict::Cause cause, std::optional<SideId> winner,
                   VictoryCondition::Grade grade, const Message &why);

/// The units of `side` that have left the table by `edge`.
int unitsExited(const GameState &state, SideId side, Edge edge);

/// Its headline and its reason.
Message verdictText(const Verdict &verdict);

} // namespace vaward
