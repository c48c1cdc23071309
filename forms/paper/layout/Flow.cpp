#include "forms/paper/layout/Flow.h"

namespace vaward::paper {
namespace {

/// A heading that is taller than this is not worth repeating.
constexpr double tallestRepeat = 25;

} // namespace

void Flow::add(const Block &block, double gap)
{
    m_items.append(Item{block, gap});
}

void Flow::add(const Flow &more)
{
    m_items += more.m_items;
}

void Flow::keepWithNext()
{
    if (!m_items.isEmpty())
        m_items.last().keepWithNext = true;
}

void Flow::addTitle(const QString &title, const QString &subtitle, QRgb colour, const Block &aside)
{
    const double room = aside.width > 0 ? m_width - aside.width - 5 : m_width;
    Block head = paragraph(shrunkToFit(display(title, 23).first(), room, 2), room);
    head.stack(paragraph(muted(subtitle, 8), room), 0.2);
    Block block{m_width, std::max(head.height, aside.height)};
    block.place(head, {0, block.height - head.height});
    block.place(aside, {m_width - aside.width, block.height - aside.height});
    block.stack(rule(m_width, {colour, 0.45}), 1.6);
    add(block, 8);
    keepWithNext();
}

void Flow::addHeading(const QString &heading, double points, double gap)
{
    Block block = paragraph(display(heading, points), m_width);
    block.stack(rule(m_width), 0.2);
    add(block, gap);
    keepWithNext();
}

void Flow::addLines(const QList<Block> &lines, double gap)
{
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const bool isLast = at + 1 == lines.size();
        m_items.append(Item{lines[at], at == 0 ? gap : 0,
                            !isLast && (lines.size() <= 5 || at == 0 || at + 2 == lines.size())});
    }
}

void Flow::addParagraph(const Text &text, double gap)
{
    addLines(linesOf(text, m_width), gap);
}

void Flow::addItem(const Text &marker, const Text &text, double indent, double gap)
{
    QList<Block> lines;
    for (const Block &words : linesOf(text, m_width - indent)) {
        Block line{m_width, words.height};
        if (lines.isEmpty())
            line.place(label(marker), {});
        line.place(words, {indent, 0});
        lines.append(line);
    }
    addLines(lines, gap);
}

void Flow::addTable(const Table &table, double gap)
{
    const TableBlocks blocks = blocksOf(table, m_width);
    if (blocks.heading.height > 0)
        m_items.append(Item{blocks.heading, std::exchange(gap, 0), !blocks.rows.isEmpty()});
    const Block heading = blocks.heading.height <= tallestRepeat ? blocks.heading : Block();
    Block withBand = heading;
    for (qsizetype at = 0; at < blocks.rows.size(); ++at) {
        const Block &row = blocks.rows[at];
        const bool isBand = table.rows[at].band;
        m_items.append(Item{row, std::exchange(gap, 0), isBand && at + 1 < blocks.rows.size(),
                            isBand ? heading : withBand});
        if (!isBand)
            continue;
        withBand = heading;
        if (row.height <= tallestRepeat)
            withBand.stack(row);
    }
}

Flow Flow::cutFor(double height) const
{
    Flow cut(m_width);
    for (Item item : m_items) {
        if (item.heading.height > height / 2)
            item.heading = {};
        if (item.heading.height + item.block.height <= height) {
            cut.m_items.append(item);
            continue;
        }
        // Small pieces fill the column that they begin in.
        for (const Block &piece : sliced(item.block, (height - item.heading.height) / 4))
            cut.m_items.append(Item{piece, std::exchange(item.gap, 0.7), false, item.heading});
    }
    return cut;
}

qsizetype Flow::endOfColumn(qsizetype first, double height, bool mustTake) const
{
    qsizetype lastBreak = first;
    qsizetype end = first;
    for (double used = 0; end < m_items.size(); ++end) {
        const Item &item = m_items[end];
        used += (end == first ? item.heading.height : item.gap) + item.block.height;
        if (used > height + 0.001)
            break;
        if (!item.keepWithNext || end + 1 == m_items.size())
            lastBreak = end + 1;
    }
    if (lastBreak > first || !mustTake)
        return lastBreak;
    return std::min(std::max(end, first + 1), m_items.size());
}

Block Flow::column(qsizetype first, qsizetype end) const
{
    Block block{m_width};
    if (first < end)
        block.stack(m_items[first].heading);
    for (qsizetype at = first; at < end; ++at)
        block.stack(m_items[at].block, at == first ? 0 : m_items[at].gap);
    return block;
}

} // namespace vaward::paper
