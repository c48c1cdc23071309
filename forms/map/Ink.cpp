#include "forms/map/Ink.h"

#include "model/scenario/Curves.h"
#include "rules/dice/SeededDice.h"

#include <QPainterPath>

#include <cmath>

namespace vaward {
namespace {

/// Text is set at one size and scaled, so that it measures the same on every device.
constexpr int settingSize = 48;

QFont letteringFont(const Ink::Lettering &lettering)
{
    QFont font({"Inter", "DejaVu Sans"}, -1, lettering.weight, lettering.italic);
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(settingSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Qt 6.4's SVG writer stretches the dashes of a pen under half a unit wide, so they are drawn in its widths.
void drawDashes(QPainter &painter, const Points &path, QPen pen)
{
    const double width = pen.widthF();
    const Points enlarged = scaledAbout(path, {}, 1 / width);
    pen.setWidthF(1);
    painter.save();
    painter.scale(width, width);
    painter.setPen(pen);
    painter.drawPolyline(enlarged.constData(), int(enlarged.size()));
    painter.restore();
}

} // namespace

QColor Ink::of(Tone tone) const
{
    return m_colour ? QColor(tone.colour) : QColor(tone.grey, tone.grey, tone.grey);
}

QPen Ink::pen(Tone tone, double widthInDots, const QList<double> &dashesInDots) const
{
    QPen pen(of(tone), dots(widthInDots), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (!dashesInDots.isEmpty()) {
        QList<double> pattern;
        for (const double length : dashesInDots)
            pattern.append(length / widthInDots);
        pen.setDashPattern(pattern);
        pen.setCapStyle(Qt::FlatCap);
    }
    return pen;
}

void Ink::fill(const Points &outline, const QBrush &brush, const QPen &pen) const
{
    const bool dashed = pen.style() == Qt::CustomDashLine;
    m_painter.setPen(dashed ? Qt::NoPen : pen);
    m_painter.setBrush(brush);
    m_painter.drawPolygon(outline.constData(), int(outline.size()), Qt::WindingFill);
    if (dashed)
        drawDashes(m_painter, outline + outline.mid(0, 1), pen);
}

void Ink::shade(const Points &outline, double offsetInDots) const
{
    if (m_colour)
        fill(QPolygonF(outline).translated(dots(offsetInDots * 0.8), dots(offsetInDots)),
             QColor(50, 50, 20, 48));
}

void Ink::line(const Points &path, const QPen &pen) const
{
    if (pen.style() == Qt::CustomDashLine)
        return drawDashes(m_painter, path, pen);
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawPolyline(path.constData(), int(path.size()));
}

void Ink::lines(const QList<QLineF> &strokes, const QPen &pen) const
{
    m_painter.setPen(pen);
    m_painter.drawLines(strokes);
}

void Ink::disc(QPointF centre, double radius, const QBrush &brush, const QPen &pen) const
{
    m_painter.setPen(pen);
    m_painter.setBrush(brush);
    m_painter.drawEllipse(centre, radius, radius);
}

void Ink::write(const QString &text, QPointF centre, const Lettering &lettering) const
{
    if (text.isEmpty())
        return;
    const QFont font = letteringFont(lettering);
    const QFontMetricsF metrics(font);
    const QPointF start(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2);
    m_painter.save();
    m_painter.translate(centre);
    m_painter.rotate(lettering.degrees);
    m_painter.scale(lettering.height / settingSize, lettering.height / settingSize);
    if (lettering.halo) {
        QPainterPath letters;
        letters.addText(start, font, text);
        const QColor rim = of({0xf7f8e9, 255});
        m_painter.strokePath(letters,
                             QPen(rim, settingSize / 4.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    m_painter.setFont(font);
    m_painter.setPen(of(lettering.tone));
    m_painter.drawText(start, text);
    m_painter.restore();
}

double Ink::widthOf(const QString &text, const Lettering &lettering)
{
    return QFontMetricsF(letteringFont(lettering)).horizontalAdvance(text) * lettering.height / settingSize;
}

QList<Sprinkle> sprinkled(const Points &outline, double spacing, double inset)
{
    constexpr double mostAcross = 70;
    const QRectF box = boundsOf(outline);
    spacing = std::max({spacing, box.width() / mostAcross, box.height() / mostAcross});
    const int columns = int(box.width() / spacing / 2) + 1;
    const int rows = int(box.height() / spacing / 1.7) + 1;
    QList<Sprinkle> sprinkles;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            SeededDice dice(row + 1000, column + 1000);
            const auto luck = [&dice] { return dice.below(1000) / 1000.0; };
            const double across = column + (row % 2 == 0 ? 0 : 0.5) + (luck() - 0.5) * 0.45;
            const QPointF place = box.center() + QPointF(across, row * 0.85 + (luck() - 0.5) * 0.4) * spacing;
            if (encloses(outline, place) && (inset <= 0 || distanceToPath(place, outline, true) >= inset))
                sprinkles.append({place, luck()});
        }
    }
    return sprinkles;
}

} // namespace vaward
