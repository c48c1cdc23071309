#pragma once

#include "model/army/Army.h"
#include "rules/dice/SeededDice.h"

namespace vaward {

/// Which characters an army is given.
enum class Leaders {
    /// Only those that the rules ask for, with no powers.
    Needed,
    /// Also abilities, heroes and a magician, where the rules have them.
    Varied
};

/// `kept` with `units` added, one for each entry, in divisions and under leaders as its rules ask. Its rows
/// keep their ids, and stay whole. With a `collection` its characters serve, and only needed ones are made
/// up. Those that are made up are not named as the `rival`'s are.
Army organised(Army kept, const QList<Entry> &units, Leaders leaders, const std::optional<Army> &collection,
               const std::optional<Army> &rival, SeededDice dice);

} // namespace vaward
