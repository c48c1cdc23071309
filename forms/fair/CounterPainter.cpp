#include "forms/fair/CounterPainter.h"

#include "forms/emblems/EmblemPainter.h"
#include "model/scenario/Curves.h"

#include <cmath>

namespace vaward {
namespace {

constexpr Tone counterLetters{0xffffff, 255};

/// In a box with its middle at the origin.
void paintCounterFace(const Ink &ink, const Counter &counter, QSizeF size)
{
    const double gauge = std::min(ink.dots(2.4), size.height() / 7);
    const QRectF face(QPointF(-size.width() / 2, -size.height() / 2), size - QSizeF(0, gauge));
    QRectF emblem = face;
    QRectF code = face;
    if (face.width() > 1.6 * face.height()) {
        emblem.setWidth(face.height());
        code.setLeft(emblem.right());
    } else {
        emblem.setHeight(face.height() * 0.52);
        code.setTop(emblem.bottom());
    }
    const double inset = std::min(emblem.width(), emblem.height()) / 16;
    paintEmblem(ink.painter(), emblem.adjusted(inset, inset, -inset, 0), counter.emblem,
                ink.of(counterLetters));
    Ink::Lettering lettering{.height = std::min(code.height() * 1.05, ink.dots(13)),
                             .tone = counterLetters,
                             .weight = QFont::Bold,
                             .halo = false};
    lettering.height *= std::min(1.0, 0.94 * code.width() / Ink::widthOf(counter.code, lettering));
    ink.write(counter.code, code.center(), lettering);

    QRectF bar(face.left() + gauge / 2, face.bottom() - gauge / 4, face.width() - gauge, gauge * 0.75);
    ink.painter().fillRect(bar, QColor(0, 0, 0, 110));
    bar.setWidth(bar.width() * counter.left);
    ink.painter().fillRect(bar, ink.of(counterLetters));
}

} // namespace

void paintCounter(const Ink &ink, const Counter &counter)
{
    const Base &base = counter.base;
    const double x = base.halfWidth;
    const double y = base.halfDepth;
    const double notch = std::min(ink.dots(4.5), x / 2);
    QPainter &painter = ink.painter();
    painter.save();
    painter.translate(pointOf(base.at));
    painter.rotate(base.facing);
    ink.fill({{-x, -y}, {-notch, -y}, {0, -y - notch}, {notch, -y}, {x, -y}, {x, y}, {-x, y}},
             ink.of(counter.tone), ink.pen(tones::paper, 0.9));
    // A square base can be lettered from any of its sides, and an oblong one from two.
    const double step = x > 1.3 * y ? 180 : 90;
    const double turn = step * std::round(base.facing / step);
    painter.rotate(-turn);
    paintCounterFace(ink, counter, std::fmod(turn, 180) == 0 ? QSizeF(2 * x, 2 * y) : QSizeF(2 * y, 2 * x));
    painter.restore();
}

void paintCharacter(const Ink &ink, QPointF place, Emblem emblem, Tone tone)
{
    const double radius = ink.dots(6);
    ink.disc(place, radius, ink.of(tones::paper), ink.pen(tone, 1.1));
    const QPointF half = QPointF(radius, radius) * 0.72;
    paintEmblem(ink.painter(), QRectF(place - half, place + half), emblem, ink.of(tone));
}

void paintLoss(const Ink &ink, QPointF place, Tone tone)
{
    const double arm = ink.dots(4.5);
    const QList<QLineF> cross{{place + QPointF(-arm, -arm), place + QPointF(arm, arm)},
                              {place + QPointF(-arm, arm), place + QPointF(arm, -arm)}};
    ink.lines(cross, ink.pen(tones::paper, 5));
    ink.lines(cross, ink.pen(tone, 2.4));
}

void paintTrack(const Ink &ink, const Points &path, Tone tone, bool dashed)
{
    if (path.size() < 2 || lengthOf(path.last() - path.first()) < ink.dots(8))
        return;
    const QPointF tip = path.last();
    const QPointF back = unitVector(path[path.size() - 2] - tip) * ink.dots(7);
    ink.line(path, dashed ? ink.pen(tone, 1.2, {2, 3}) : ink.pen(tone, 1.6));
    ink.disc(path.first(), ink.dots(2), ink.of(tone));
    ink.fill({tip, tip + back + leftOf(back) / 2, tip + back - leftOf(back) / 2}, ink.of(tone));
}

} // namespace vaward
