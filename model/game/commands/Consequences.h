#pragma once

#include "model/game/commands/Play.h"

namespace vaward {

/// Works out all that follows from what a command has changed since `before`: strengths, who falls and who is
/// back, what falls due, and the result. Whatever marked the hits, the same follows.
void followThrough(Play &play, const GameState &before);

/// Marks hits on a piece. Those beyond a unit's last go on the characters who have joined it.
void takeHits(Play &play, Piece &piece, int hits);
/// Puts hits on the characters who have joined `unit`.
void passOnHits(Play &play, Piece &unit, int hits);
/// For a loss that does not rest on the hits that it had taken.
void destroyOutright(Piece &piece);

void leaveCaptureDue(Play &play, const Piece &character, const PieceCode &captor);
void engage(Piece &first, Piece &second);
void disengage(GameState &state, Piece &piece);

/// Gives a piece the marker of the rules' ammunition, or takes it away.
void setOutOfAmmunition(const RuleSet &rules, Piece &piece, bool isOut);
/// Adds a unit that comes into being in play. References to pieces do not outlast it.
Piece &addNewcomer(Play &play, ForceId force, const Entry &entry);

/// Under Routine::Kind::Command.
void loseCommander(Play &play, SideId side);

/// "A3 is destroyed."
Message placeText(const Piece &piece);

} // namespace vaward
