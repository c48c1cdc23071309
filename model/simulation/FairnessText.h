#pragma once

#include "model/simulation/Tally.h"

// What came of many battles, in translated words. `game` gives the names.

namespace vaward {

/// "The Midlish Host wins about 3 games in 4".
QString fairnessHeadline(const GameState &game, const Wins &wins);
/// "About even", "A still wins about 3 games in 5", for a change to a scenario that had `before`.
QString changedFairnessText(const Wins &before, const Wins &after);
/// Why nothing is proposed for a scenario with these wins.
QString noProposalText(const Wins &wins);
/// "A 74%, B 18%, drawn 8%".
QString winsText(const Wins &wins);
/// "give or take 2 points".
QString marginText(const Wins &wins);
/// The headline with its figures, to stand alone.
QString fairnessSummary(const GameState &game, const Wins &wins);

/// "The Horde breaks".
QString endingText(const GameState &game, const Ending &ending);
/// "Half are over by turn 10".
QString durationText(const Tally &tally);

/// "Steady".
QString styleName(Style style);
/// The least and the greatest of A's shares of the decided battles, over the pairings of the playing styles.
/// Nothing until each of them has decided ten.
std::optional<std::pair<double, double>> rangeOverStyles(const Tally &tally);
/// Empty where there is no range.
QString styleRangeText(const Tally &tally);

} // namespace vaward
