#pragma once

#include "model/game/state/GameState.h"

namespace vaward {

struct Completion
{
    /// The whole line with its last word completed.
    QString line;
    /// What that word means: "Knights", "marks hits".
    QString hint;
};

/// The ways in which a half-typed command may go on.
QList<Completion> completionsOf(const GameState &state, const QString &text);

} // namespace vaward
