#pragma once

#include <QList>
#include <QRgb>
#include <QString>

/// Layout for paper. Lengths are in millimetres from the top left corner; type sizes are in points.
namespace vaward::paper {

constexpr double millimetresPerPoint = 25.4 / 72;
/// Nothing is set smaller.
constexpr double smallestPoints = 7;
constexpr double bodyPoints = 8.5;

/// All are greys, so that only what is given a colour needs one.
namespace ink {
constexpr QRgb none = 0;
constexpr QRgb black = 0xff1a1a1a;
constexpr QRgb grey = 0xff5c5c5c;
constexpr QRgb hairline = 0xffb4b4b4;
constexpr QRgb band = 0xfff1f1f1;
} // namespace ink

enum class Face { Text, Strong, Title };

/// The face, size and colour of some text.
struct Style
{
    Face face = Face::Text;
    double points = bodyPoints;
    QRgb colour = ink::black;

    double em() const { return points * millimetresPerPoint; }
};

/// Text in one style.
struct Run
{
    QString text;
    Style style;
};

/// Plain text in one or more styles; join with +. A newline starts a new line.
using Text = QList<Run>;

inline Text plain(const QString &text, double points = bodyPoints, QRgb colour = ink::black)
{
    return {{text, {Face::Text, points, colour}}};
}

inline Text muted(const QString &text, double points = bodyPoints)
{
    return plain(text, points, ink::grey);
}

inline Text strong(const QString &text, double points = bodyPoints, QRgb colour = ink::black)
{
    return {{text, {Face::Strong, points, colour}}};
}

inline Text display(const QString &text, double points, QRgb colour = ink::black)
{
    return {{text, {Face::Title, points, colour}}};
}

} // namespace vaward::paper
