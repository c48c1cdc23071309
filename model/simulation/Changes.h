#pragma once

#include "model/simulation/Tally.h"

#include <functional>

namespace vaward {

/// An edit that may even a scenario up.
struct Change
{
    enum class Kind { Morale, Troops, Arrivals, TurnLimit, Objectives, FirstMove };

    Kind kind = Kind::Morale;
    /// Translated: "Give The Horde 3 more morale".
    QString text;
    /// For the scenario that it was made for.
    std::function<void(Scenario &)> apply;
};

/// One change in several strengths, the mildest first.
using ChangeLadder = QList<Change>;

/// All the ways to try of helping the side that lost more often in `tally`. None is empty.
QList<ChangeLadder> laddersFor(const Battlefield &battlefield, const Tally &tally);

} // namespace vaward
