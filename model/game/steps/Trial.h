#pragma once

#include "model/game/commands/Request.h"
#include "model/game/narration/CombatPreview.h"
#include "model/game/record/StepAccount.h"
#include "rules/battle/Objection.h"

#include <QJsonArray>

namespace vaward {

/// What a request would do.
struct Preview
{
    /// Why it cannot be done at all.
    QString refusal;
    /// Why the rules are against it. It runs only with `anyway`.
    QString warning;
    /// Things to bear in mind, which stop nothing: "It is B’s turn."
    QStringList cautions;
    /// The rolls that have been answered.
    QList<GameRoll> rolls;
    /// The next roll, and then those that would follow if it scored nothing.
    QList<GameRoll> wanted;
    std::optional<CombatPreview> combat;
    /// Filled once no roll is wanted.
    StepAccount account;

    bool isComplete() const { return refusal.isEmpty() && wanted.isEmpty(); }
};

/// A request worked out on a copy of the state, and not yet stored.
struct Trial
{
    /// It means something only where the preview is complete.
    GameState after;
    Preview preview;
    /// The engine's gravest objection.
    Objection objection;
    /// For a correction: the effects that the corrected step should have had.
    QJsonArray replacement;
};

/// Whether a trial works out what only a reader needs: a combat's explanation, its luck and the ticks to
/// offer.
enum class Detail { Full, Bare };

/// Judges the request, applies it and narrates it. It must make a step, and its `corrects` is not heeded.
Trial tryOut(const GameState &state, int seed, const Request &request, Detail detail = Detail::Full);

} // namespace vaward
