#pragma once

#include "model/game/Battle.h"
#include "model/game/Prompts.h"

// What the dues and the actions share.

namespace vaward {

class GameSession;

Target pieceTarget(const QString &prompt, const QList<const Piece *> &pieces, int most = 1);
/// "morale A".
QString sideCommand(const QString &verb, SideId side);
/// "R2".
QString reinforcementCode(const Scenario &scenario, ReinforcementId id);

Checklist checklistFor(const Battle &battle, const QString &command, const Test &test,
                       const QList<const Piece *> &units);

/// The moving side's reinforcements that may come now.
QList<Due> arrivalDues(const Battle &battle);
/// One line for the moving side's units that were left in melee, and have not fought since.
QList<Due> meleesDue(const GameSession &session, const Battle &battle);
/// What the rules have falling due in this turn and phase, as opposed to what a step has left pending.
QList<Due> routineDues(const Battle &battle);

/// One for each victory condition that the players judge, and side that may claim it.
QList<Action> judgedVictories(const Battle &battle);

} // namespace vaward
