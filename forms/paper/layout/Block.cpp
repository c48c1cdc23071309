#include "forms/paper/layout/Block.h"

#include <QStringList>

namespace vaward::paper {

QRectF boundsOf(const Mark &mark)
{
    return std::visit(
        []<class Kind>(const Kind &placed) -> QRectF {
            if constexpr (std::is_same_v<Kind, PlacedText>) {
                const double em = placed.style.em();
                const QRectF own = placed.turned ? QRectF(-0.8 * em, -placed.width, em, placed.width)
                                                 : QRectF(0, -0.8 * em, placed.width, em);
                return own.translated(placed.origin);
            } else if constexpr (std::is_same_v<Kind, PlacedLine>) {
                return QRectF(placed.line.p1(), placed.line.p2()).normalized();
            } else {
                return placed.rect;
            }
        },
        mark);
}

Mark moved(Mark mark, const QPointF &by)
{
    std::visit(
        [&]<class Kind>(Kind &placed) {
            if constexpr (std::is_same_v<Kind, PlacedText>)
                placed.origin += by;
            else if constexpr (std::is_same_v<Kind, PlacedLine>)
                placed.line.translate(by);
            else
                placed.rect.translate(by);
        },
        mark);
    return mark;
}

void Block::place(const Block &other, const QPointF &at)
{
    for (const Mark &mark : other.marks)
        marks.append(moved(mark, at));
}

void Block::stack(const Block &other, double gap)
{
    place(other, {0, height + gap});
    height += gap + other.height;
    width = std::max(width, other.width);
}

void Block::append(const Block &other, double gap)
{
    if (other.height > height) {
        for (Mark &mark : marks)
            mark = moved(mark, {0, (other.height - height) / 2});
        height = other.height;
    }
    const double left = width > 0 ? width + gap : 0;
    place(other, {left, (height - other.height) / 2});
    width = left + other.width;
}

QString Block::words() const
{
    QStringList parts;
    for (const Mark &mark : marks) {
        if (const auto *text = std::get_if<PlacedText>(&mark))
            parts.append(text->text);
        else if (const auto *drawing = std::get_if<PlacedDrawing>(&mark);
                 drawing && !drawing->words.isEmpty())
            parts.append(drawing->words);
    }
    return parts.join(' ');
}

Block rule(double width, const Stroke &stroke)
{
    return {width, stroke.width, {PlacedLine{{0, stroke.width / 2, width, stroke.width / 2}, stroke}}};
}

Block turnedLeft(const Block &block)
{
    const auto turn = [&](const QPointF &point) { return QPointF(point.y(), block.width - point.x()); };
    Block turned{block.height, block.width, block.marks};
    for (Mark &mark : turned.marks) {
        if (auto *text = std::get_if<PlacedText>(&mark)) {
            text->origin = turn(text->origin);
            text->turned = true;
        } else if (auto *line = std::get_if<PlacedLine>(&mark)) {
            line->line = {turn(line->line.p1()), turn(line->line.p2())};
        }
    }
    return turned;
}

QList<Block> sliced(const Block &block, double height)
{
    QList<Mark> marks = block.marks;
    // A band behind the whole block cannot be cut, and is only decoration.
    marks.removeIf([&](const Mark &mark) {
        return std::holds_alternative<PlacedBox>(mark) && boundsOf(mark).height() > height;
    });
    std::ranges::stable_sort(marks, {}, [](const Mark &mark) { return boundsOf(mark).top(); });
    QList<Block> pieces;
    double top = 0;
    for (const Mark &mark : std::as_const(marks)) {
        const QRectF bounds = boundsOf(mark);
        if (pieces.isEmpty() || bounds.bottom() - top > height) {
            top = bounds.top();
            pieces.append(Block{block.width});
        }
        pieces.last().marks.append(moved(mark, {0, -top}));
        pieces.last().height = std::max(pieces.last().height, bounds.bottom() - top);
    }
    return pieces;
}

} // namespace vaward::paper
