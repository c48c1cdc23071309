#pragma once

#include "rules/odds/Odds.h"

namespace vaward {

/// "55%". What is possible never shows as 0%, nor what is uncertain as 100%.
QString percentText(double chance, int decimals = 0);

/// "Lasts 3.3 rounds on average.", or the chance that it never ends.
QString lengthText(const Odds &odds);

/// The chance of each number of hits left to the unit in `role`, from none up to `most`.
QList<double> chancesOfLeft(const Odds &odds, Role role, int most);

} // namespace vaward
