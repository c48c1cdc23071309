#pragma once

#include "forms/paper/layout/Text.h"

#include <QImage>
#include <QLineF>
#include <QRectF>

#include <functional>
#include <variant>

class QPainter;

namespace vaward::paper {

/// How a line or an outline is drawn.
struct Stroke
{
    QRgb colour = ink::hairline;
    double width = 0.12;
    bool dashed = false;
};

/// Words on one line, in one style.
struct PlacedText
{
    QString text;
    Style style;
    /// Where its baseline begins.
    QPointF origin;
    double width = 0;
    /// It reads up the page.
    bool turned = false;
};

/// A straight line.
struct PlacedLine
{
    QLineF line;
    Stroke stroke;
};

/// A rectangle, outlined, filled or both.
struct PlacedBox
{
    QRectF rect;
    Stroke stroke;
    QRgb fill = ink::none;
    double radius = 0;
};

/// A picture that is stretched to its rectangle.
struct PlacedPicture
{
    QRectF rect;
    QImage image;
};

/// What another painter draws, such as the map. It is given a painter in millimetres, with its origin at the
/// corner of `rect`.
struct PlacedDrawing
{
    QRectF rect;
    std::function<void(QPainter &, const QSizeF &)> draw;
    /// What it writes, to be checked for missing letters.
    QString words;
};

using Mark = std::variant<PlacedText, PlacedLine, PlacedBox, PlacedPicture, PlacedDrawing>;

QRectF boundsOf(const Mark &mark);
Mark moved(Mark mark, const QPointF &by);

/// A rectangle of finished marks: a line of text, a row, a card or a whole page.
struct Block
{
    double width = 0;
    double height = 0;
    QList<Mark> marks;

    /// Copies `other`'s marks in; the size stays.
    void place(const Block &other, const QPointF &at);
    /// Sets `other` below what is there, and grows to hold it.
    void stack(const Block &other, double gap = 0);
    /// Sets `other` to the right of what is there, centred on it, and grows to hold it.
    void append(const Block &other, double gap = 0);
    /// Its words, with a space between marks.
    QString words() const;
};

/// Each block is a page, of the paper's size.
using Pages = QList<Block>;

Block rule(double width, const Stroke &stroke = {});

/// A block of text and lines, turned to read up the page.
Block turnedLeft(const Block &block);

/// Cuts a block that is too tall for any page into pieces of at most `height`, between lines of text.
QList<Block> sliced(const Block &block, double height);

} // namespace vaward::paper
