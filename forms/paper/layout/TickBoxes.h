#pragma once

#include "forms/paper/layout/Block.h"

namespace vaward::paper {

/// Boxes for a pencil, in groups of five that wrap to `widest`. The first `crossed` are crossed out.
Block tickBoxes(int count, int crossed, double widest, double size = 3);

/// Boxes numbered from `first` to `last`, up or down. The box of `marked` has a heavy frame.
struct Track
{
    int first = 1;
    int last = 1;
    int crossed = 0;
    int marked = -1;
};

/// A block for each row.
QList<Block> trackRows(const Track &track, double widest);

} // namespace vaward::paper
