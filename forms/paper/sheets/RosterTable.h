#pragma once

#include "forms/paper/sheets/PackSource.h"

namespace vaward::paper {

/// How closely a roster is set.
struct RosterDensity
{
    double points = bodyPoints;
    double padding = 0.8;
    double box = 3;
    /// Types go by their short names, and a trait that has a column is not named again.
    bool terse = false;
};

/// A row for each unit and character that this copy may show, by division, and the legend.
Flow rosterTable(const PackSource &source, SideId side, double width, const RosterDensity &density);

} // namespace vaward::paper
