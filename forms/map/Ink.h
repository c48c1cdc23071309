#pragma once

#include "model/scenario/MapGeometry.h"

#include <QPainter>

namespace vaward {

/// A shade on a coloured map, and the grey (0 to 255) that stands for it in black and white.
struct Tone
{
    QRgb colour;
    int grey;
};

namespace tones {
constexpr Tone ink{0x2b2922, 0};
constexpr Tone paper{0xfffdf4, 255};
constexpr Tone ground{0xe8edcd, 255};
} // namespace tones

/// The strokes that a map is made of. Places are in inches, and line widths in dots: the width of a fine
/// line.
class Ink
{
public:
    Ink(QPainter &painter, double dot, bool colour) : m_painter(painter), m_dot(dot), m_colour(colour) {}

    QPainter &painter() const { return m_painter; }
    double dots(double count) const { return count * m_dot; }
    bool hasColour() const { return m_colour; }
    QColor of(Tone tone) const;
    QPen pen(Tone tone, double widthInDots = 1, const QList<double> &dashesInDots = {}) const;

    void fill(const Points &outline, const QBrush &brush, const QPen &pen = Qt::NoPen) const;
    /// A soft shadow to the south-east; none in black and white.
    void shade(const Points &outline, double offsetInDots) const;
    void line(const Points &path, const QPen &pen) const;
    void lines(const QList<QLineF> &strokes, const QPen &pen) const;
    void disc(QPointF centre, double radius, const QBrush &brush, const QPen &pen = Qt::NoPen) const;

    struct Lettering
    {
        /// In inches.
        double height;
        Tone tone = tones::ink;
        QFont::Weight weight = QFont::DemiBold;
        bool italic = false;
        /// A pale rim, so that it reads over anything.
        bool halo = true;
        double degrees = 0;
    };
    /// One line, with its middle at `centre`.
    void write(const QString &text, QPointF centre, const Lettering &lettering) const;
    static double widthOf(const QString &text, const Lettering &lettering);

private:
    QPainter &m_painter;
    double m_dot;
    bool m_colour;
};

/// A place for a symbol, with a number from 0 to 1 to vary it by.
struct Sprinkle
{
    QPointF place;
    double luck;
};

/// Loose rows inside an outline, `inset` from it, north to south. They move with the outline, and never
/// change.
QList<Sprinkle> sprinkled(const Points &outline, double spacing, double inset);

} // namespace vaward
