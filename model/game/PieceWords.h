#pragma once

#include "model/game/GameState.h"

// What the log, the prompts and the commands all call things.

namespace vaward {

/// A unit's code, or a character's name.
Message labelOf(const Piece &piece);
Message labelsOf(const QList<const Piece *> &pieces);
QList<PieceCode> codesOf(const QList<const Piece *> &pieces);
/// What its name does not say: its type, quality and traits.
QStringList unitDetails(const Scenario &scenario, const Piece &unit);

/// "2 hits".
Message hitsText(int hits);

/// "Rage 2".
Message markerName(const Marker &marker, const Scale &scale);
/// "Ward · 2 turns".
Message markerText(const Marker &marker, const Scale &scale);
/// What `unmark` knows it by.
QString markerWord(const Marker &marker);
/// "the pursuit".
Message pendingName(Pending::Kind kind);

} // namespace vaward
