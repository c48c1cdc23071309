#pragma once

#include "forms/paper/layout/Block.h"

namespace vaward::paper {

/// Boxes for a pencil, in groups of five that wrap to `widest`. The first `crossed` are crossed out.
Block tickBoxes(int count, int crossed, double widest, double size = 3);

/// Boxes with a word before them, such as a spell's uses.
struct Tally
{
    QString name;
    int count = 0;
    int crossed = 0;
};

/// Side by side, in as many lines as they need.
Block talliesBlock(const QList<Tally> &tallies, double widest, double points = smallestPoints);

/// Boxes numbered from `first` to `last`, up or down. The boxes of `marked` have a heavy frame.
struct Track
{
    int first = 1;
    int last = 1;
    int crossed = 0;
    QList<int> marked;
};

/// A block for each row.
QList<Block> trackRows(const Track &track, double widest);

} // namespace vaward::paper
