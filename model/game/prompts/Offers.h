#pragma once

#include "model/game/prompts/Prompts.h"

// What the dues and the actions share. They ask the engine what is allowed, and never work it out again.

namespace vaward {

/// The engine has no warning against it.
bool isAllowed(const GameState &state, const Order &order);
/// It can be done, if only against the rules.
bool isPossible(const GameState &state, const Order &order);

/// An action whose one target is any of `candidates` for which the order is then allowed. Nothing where there
/// is none.
std::optional<Action> choosing(const GameState &state, const QString &label, const Order &open,
                               const QString &prompt, Pieces candidates, int most = 1);
Target pieceTarget(const QString &prompt, const Pieces &pieces, int most = 1);
Checklist checklistFor(const GameState &state, const Order &open, TestIndex test, const Pieces &units);

/// The moving side's reinforcements that may come now.
QList<Due> arrivalDues(const GameState &state);
/// What the rules have falling due in this turn and phase, as opposed to what a step has left pending.
QList<Due> routineDues(const GameState &state, const DistanceStyle &distances);

/// One for each victory condition that the players judge, and side that may claim it.
QList<Action> judgedVictories(const GameState &state);

} // namespace vaward
