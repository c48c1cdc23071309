#pragma once

#include "model/game/record/StepAccount.h"

namespace vaward {

class GameSession;

/// A step as the battle report tells it.
struct ToldStep
{
    StepAccount account;
    /// It only passes the time or notes a reminder, and is left out of the telling.
    bool onlyMovesOn = false;
};

/// The steps in force, in the order in which they happened on the table: a correction stands in the place of
/// the step that it puts right. Units have their names beside their codes.
QList<ToldStep> storyOf(const GameSession &session);

} // namespace vaward
