#include "forms/paper/layout/TickBoxes.h"

#include "forms/paper/layout/Paragraph.h"

namespace vaward::paper {
namespace {

constexpr int boxesInGroup = 5;
constexpr double boxGap = 0.45;
constexpr double groupGap = 1.3;
constexpr Stroke boxStroke{ink::black, 0.16};

double boxLeft(int index, double size)
{
    const int groupsBefore = index / boxesInGroup;
    return index * (size + boxGap) + groupsBefore * groupGap;
}

/// Whole groups, where at least one fits.
int boxesInRow(int count, double size, double widest)
{
    int fitting = 1;
    while (fitting < count && boxLeft(fitting, size) + size <= widest)
        ++fitting;
    return fitting == count || fitting < boxesInGroup ? fitting : fitting - fitting % boxesInGroup;
}

void crossOut(Block &block, const QRectF &box)
{
    const Stroke stroke{ink::black, 0.25};
    block.marks.append(PlacedLine{{box.topLeft(), box.bottomRight()}, stroke});
    block.marks.append(PlacedLine{{box.bottomLeft(), box.topRight()}, stroke});
}

} // namespace

Block tickBoxes(int count, int crossed, double widest, double size)
{
    const int inRow = boxesInRow(count, size, widest);
    Block block;
    for (int at = 0; at < count; ++at) {
        const int row = at / inRow;
        const QRectF box(boxLeft(at % inRow, size), row * (size + 2 * boxGap), size, size);
        block.marks.append(PlacedBox{box, boxStroke});
        if (at < crossed)
            crossOut(block, box);
        block.width = std::max(block.width, box.right());
        block.height = box.bottom();
    }
    return block;
}

Block talliesBlock(const QList<Tally> &tallies, double widest, double points)
{
    const double gap = 3;
    Block block;
    Block line;
    for (const Tally &tally : tallies) {
        const Text name = plain(tally.name, points);
        Block one = paragraph(name, std::min(extentOf(name).natural, 0.7 * widest));
        if (tally.count > 0)
            one.append(tickBoxes(tally.count, tally.crossed, widest - one.width - 1, 2.6), 1);
        if (line.width > 0 && line.width + gap + one.width > widest) {
            block.stack(std::exchange(line, {}));
            block.height += 0.4;
        }
        line.append(one, gap);
    }
    block.stack(line);
    return block;
}

QList<Block> trackRows(const Track &track, double widest)
{
    const int count = std::abs(track.last - track.first) + 1;
    const int step = track.last < track.first ? -1 : 1;
    const double height = 5;
    const double size =
        std::max(height, 1.6 * double(QString::number(std::max(track.first, track.last)).size()) + 1);
    const int inRow = boxesInRow(count, size, widest);
    QList<Block> rows;
    for (int at = 0; at < count; ++at) {
        if (at % inRow == 0)
            rows.append(Block{0, height});
        const int number = track.first + at * step;
        const bool marked = track.marked.contains(number);
        const QRectF box(boxLeft(at % inRow, size), 0, size, height);
        const QString digits = QString::number(number);
        const Block text = label(marked ? strong(digits, smallestPoints) : muted(digits, smallestPoints));
        Block &row = rows.last();
        row.marks.append(PlacedBox{box, marked ? Stroke{ink::black, 0.5} : boxStroke});
        row.place(text, box.center() - QPointF(text.width, text.height) / 2);
        if (at < track.crossed)
            crossOut(row, box);
        row.width = box.right();
    }
    return rows;
}

} // namespace vaward::paper
