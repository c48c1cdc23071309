#include "forms/paper/cards/Card.h"

#include "forms/paper/layout/Flow.h"
#include "rules/base/Tr.h"

namespace vaward::paper {
namespace {

constexpr double cardInset = 3.5;
constexpr double statisticGap = 1.5;

Block cardHead(const Card &card, double width)
{
    Block corner = card.code.isEmpty() ? Block() : label(strong(card.code, 8, card.colour));
    if (!card.portrait.isNull()) {
        const QSizeF size =
            QSizeF(card.portrait.size()).scaled(0.3 * width, 0.36 * width, Qt::KeepAspectRatio);
        const double wide = std::max(corner.width, size.width());
        Block framed{wide, size.height(), {PlacedPicture{{{wide - size.width(), 0}, size}, card.portrait}}};
        framed.place(corner, {wide - corner.width, size.height() + 0.3});
        framed.height += corner.height;
        corner = framed;
    }
    const double room = corner.width > 0 ? width - corner.width - 2 : width;
    Block head = paragraph(shrunkToFit(display(card.title, 15).first(), room, 3), room);
    head.stack(paragraph(muted(card.subtitle, smallestPoints), room), 0.2);
    head.place(corner, {width - corner.width, card.portrait.isNull() ? 1.0 : 0});
    head.height = std::max(head.height, corner.height);
    head.stack(rule(width, {card.colour, 0.45}), 1);
    return head;
}

Block statisticBlock(const Card::Statistic &statistic, double points)
{
    const Block value = statistic.boxes.count > 0
                            ? tickBoxes(statistic.boxes.count, statistic.boxes.crossed, 20)
                            : label(strong(statistic.value, points));
    const Block caption = label(muted(statistic.caption, smallestPoints));
    const double valueHeight = std::max(4.8, value.height);
    Block block{std::max(value.width, caption.width), valueHeight + caption.height};
    block.place(value, {(block.width - value.width) / 2, (valueHeight - value.height) / 2});
    block.place(caption, {(block.width - caption.width) / 2, valueHeight});
    return block;
}

/// Spread evenly, in as many rows as they need.
Block statisticsStrip(const QList<Card::Statistic> &statistics, double width)
{
    QList<QList<Block>> rows;
    QList<double> used;
    for (const Card::Statistic &statistic : statistics) {
        const Block block = statisticBlock(statistic, 10.5);
        if (rows.isEmpty() || used.last() + block.width + statisticGap * rows.last().size() > width) {
            rows.emplaceBack();
            used.append(0);
        }
        rows.last().append(block);
        used.last() += block.width;
    }
    Block strip{width};
    for (qsizetype at = 0; at < rows.size(); ++at) {
        // The ends get less room than the gaps between.
        const double gap = (width - used[at]) / (double(rows[at].size()) - 0.5);
        Block row;
        for (const Block &block : std::as_const(rows[at]))
            row.append(block, gap);
        strip.place(row, {(width - row.width) / 2, strip.height});
        strip.height += row.height + 1;
    }
    strip.stack(rule(width));
    return strip;
}

Block itemHead(const Card::Item &item, double width, double points)
{
    const Text name = strong(item.name, points);
    Block aside;
    if (!item.remark.isEmpty()) {
        const Text remark = muted(item.remark, smallestPoints);
        aside = paragraph(remark, std::min(extentOf(remark).natural, width / 2), Align::Right);
    }
    if (item.boxes.count > 0)
        aside.append(tickBoxes(item.boxes.count, item.boxes.crossed, width - aside.width - 1.5,
                               points < bodyPoints ? 2.6 : 3),
                     1.5);
    const double room = aside.width > 0 ? width - aside.width - 1.5 : width;
    if (room < width && room < std::min(extentOf(name).natural, width / 2)) {
        Block head = paragraph(name, width);
        head.stack(aside, 0.3);
        head.height += 0.4;
        return head;
    }
    Block head = paragraph(name, room);
    head.place(aside, {width - aside.width, 0.15});
    head.height = std::max(head.height, aside.height + 0.3);
    return head;
}

void addCardItem(Flow &flow, const Card::Item &item, double points)
{
    Flow own(flow.width());
    Block head = itemHead(item, flow.width(), points);
    head.stack(talliesBlock(item.tallies, flow.width()));
    const QList<Block> lines = linesOf(plain(item.text, points), flow.width());
    own.add(head, points * 0.19);
    for (const Block &line : lines) {
        // A short text stays whole, and a long one keeps its first lines.
        if (lines.size() <= 8 || own.items().size() <= 2)
            own.keepWithNext();
        own.add(line);
    }
    flow.add(own);
}

/// Whether the item is only a short name and its boxes, and fits `width` on one line.
bool isShortTrack(const Card::Item &item, double width, double points)
{
    return item.boxes.count > 0 && item.text.isEmpty() && item.remark.isEmpty() && item.tallies.isEmpty()
           && extentOf(strong(item.name, points)).natural + tickBoxes(item.boxes.count, 0, 1000, 3).width
                      + 1.5
                  <= width;
}

/// Many hit tracks stand two abreast, so that they stay on one card.
void addCardItems(Flow &flow, const QList<Card::Item> &items, double points)
{
    constexpr int mostInOneColumn = 8;
    const double half = flow.width() / 2 - 2;
    const auto isShort = [&](const Card::Item &item) { return isShortTrack(item, half, points); };
    const bool abreast =
        items.size() > mostInOneColumn && std::ranges::count_if(items, isShort) > mostInOneColumn;
    for (qsizetype at = 0; at < items.size(); ++at) {
        if (!abreast || !isShort(items[at])) {
            addCardItem(flow, items[at], points);
            continue;
        }
        Block row = itemHead(items[at], half, points);
        if (at + 1 < items.size() && isShort(items[at + 1]))
            row.place(itemHead(items[++at], half, points), {flow.width() - half, 0});
        row.width = flow.width();
        flow.add(row, points * 0.19);
    }
}

Flow cardBody(const Card &card, const Flow &top, double points)
{
    Flow flow = top;
    addCardItems(flow, card.items, points);
    if (!card.notes.isEmpty() && !card.items.isEmpty()) {
        flow.add(rule(flow.width()), 1.5);
        flow.keepWithNext();
    }
    for (const QString &note : card.notes)
        flow.addParagraph(muted(note, std::max(smallestPoints, points - 1.5)));
    return flow;
}

Block continuationHead(const Card &card, double width)
{
    const Block remark = label(muted(Tr::tr("continued"), smallestPoints));
    Block head = elided(display(card.title, 11).first(), width - remark.width - 2);
    head.place(remark, {width - remark.width, 0.6});
    head.stack(rule(width, {card.colour, 0.45}), 0.6);
    head.height += 1.2;
    return head;
}

QList<Block> setFaces(const Card &card, CardSize size)
{
    const QSizeF outer = sizeOf(size);
    const QSizeF inner = outer - QSizeF(2 * cardInset, 2 * cardInset);
    Flow top(inner.width());
    top.add(cardHead(card, inner.width()));
    if (!card.statistics.isEmpty())
        top.add(statisticsStrip(card.statistics, inner.width()), 1);

    double points = card.points;
    Flow body = cardBody(card, top, points);
    while (points > smallestPoints && body.endOfColumn(0, inner.height(), false) < body.items().size()) {
        points = std::max(smallestPoints, points - 0.5);
        body = cardBody(card, top, points);
    }

    const Block continuation = continuationHead(card, inner.width());
    body = body.cutFor(inner.height() - continuation.height);
    QList<Block> faces;
    for (qsizetype first = 0; first < body.items().size();) {
        Block content = faces.isEmpty() ? Block() : continuation;
        const qsizetype end = body.endOfColumn(first, inner.height() - content.height, true);
        content.stack(body.column(std::exchange(first, end), end));
        faces.append(Block{outer.width(), outer.height()});
        faces.last().place(content, {cardInset, cardInset});
    }
    return faces;
}

} // namespace

QSizeF sizeOf(CardSize size)
{
    if (size == CardSize::Poker)
        return {63, 88};
    return size == CardSize::Tarot ? QSizeF(70, 120) : QSizeF(76.2, 127);
}

QList<Block> facesOf(const Card &card, CardSize size)
{
    Card reminded = card;
    if (!card.reminder.isEmpty())
        reminded.notes.append(card.reminder);
    const QList<Block> faces = setFaces(reminded, size);
    if (faces.size() == 1 || card.reminder.isEmpty())
        return faces;
    const QList<Block> without = setFaces(card, size);
    return without.size() < faces.size() ? without : faces;
}

Block backOf(const Card &card, CardSize size)
{
    const QSizeF outer = sizeOf(size);
    const double width = outer.width() - 20;
    Block words{width};
    const QList<Block> lines =
        linesOf(shrunkToFit(display(card.owner, 17).first(), width, 4), width, Align::Centre);
    for (const Block &line : lines.mid(0, 12))
        words.stack(line);
    words.place(rule(12, {card.colour, 0.45}), {width / 2 - 6, words.height + 2.5});
    words.stack(paragraph(muted(card.kind, 8), width, Align::Centre), 5);

    Block back{outer.width(), outer.height()};
    const QRectF frame = QRectF({}, outer).adjusted(5, 5, -5, -5);
    back.marks.append(PlacedBox{frame, {card.colour, 0.3}, ink::none, 2});
    back.marks.append(PlacedBox{frame.adjusted(1, 1, -1, -1), {card.colour, 0.12}, ink::none, 1.2});
    back.place(words, {10, (outer.height() - words.height) / 2});
    return back;
}

} // namespace vaward::paper
