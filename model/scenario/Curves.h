#pragma once

#include <QList>
#include <QPointF>
#include <QRectF>

// Plane geometry on lists of points.

namespace vaward {

double lengthOf(QPointF vector);
/// Zero stays zero.
QPointF unitVector(QPointF vector);
/// A quarter turn anticlockwise on a map, where y grows southwards.
QPointF leftOf(QPointF vector);
/// Clockwise from east.
double degreesOf(QPointF vector);
QPointF turnedBy(QPointF vector, double degrees);

double distanceToStep(QPointF place, QPointF from, QPointF to);
double distanceToPath(QPointF place, const QList<QPointF> &path, bool closed);
bool encloses(const QList<QPointF> &outline, QPointF place);
QRectF boundsOf(const QList<QPointF> &points);
/// Clockwise from the north-west.
QList<QPointF> cornersOf(const QRectF &box);
double lengthAlong(const QList<QPointF> &path);
/// Above zero where the outline runs clockwise on the map.
double signedArea(const QList<QPointF> &outline);
QList<QPointF> scaledAbout(QList<QPointF> points, QPointF centre, double factor);

/// The steps that curveThrough() makes between two neighbouring points.
constexpr int stepsInCurve = 8;
/// A smooth curve through every point, which neither loops nor overshoots where they are unevenly spaced.
QList<QPointF> curveThrough(const QList<QPointF> &points, bool closed);
/// That curve strays no further than this from the box round its points.
double greatestBulge(const QList<QPointF> &points, bool closed);
/// The few points of a stroke that keep its shape to within `tolerance`.
QList<QPointF> simplified(const QList<QPointF> &stroke, double tolerance);

/// A place on a path, and the way that the path runs there.
struct Station
{
    QPointF place;
    QPointF direction;
};

/// Evenly along the path, about `spacing` apart.
QList<Station> stationsAlong(const QList<QPointF> &path, double spacing, bool closed);

} // namespace vaward
