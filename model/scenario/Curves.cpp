#include "model/scenario/Curves.h"

#include <QtMath>

#include <algorithm>

namespace vaward {
namespace {

constexpr int mostStations = 2000;

/// The control point of the Bézier arc that leaves `at` for `next`.
/// With this share of a step, points evenly spaced on a circle give very nearly the circle.
constexpr double controlReach = 0.345;

QPointF controlPoint(QPointF previous, QPointF at, QPointF next)
{
    const QPointF tangent = unitVector(unitVector(next - at) + unitVector(at - previous));
    const double ahead = lengthOf(next - at);
    const double behind = lengthOf(at - previous);
    return at + tangent * controlReach * (behind > 0 ? std::min(ahead, 2 * behind) : ahead);
}

} // namespace

double greatestBulge(const QList<QPointF> &points, bool closed)
{
    double longest = 0;
    for (qsizetype step = 0; step < points.size() - (closed ? 0 : 1); ++step)
        longest = std::max(longest, lengthOf(points[(step + 1) % points.size()] - points[step]));
    return controlReach * longest;
}

double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

QPointF unitVector(QPointF vector)
{
    const double length = lengthOf(vector);
    return length > 1e-9 ? vector / length : QPointF();
}

QPointF leftOf(QPointF vector)
{
    return {vector.y(), -vector.x()};
}

double degreesOf(QPointF vector)
{
    return qRadiansToDegrees(std::atan2(vector.y(), vector.x()));
}

QPointF turnedBy(QPointF vector, double degrees)
{
    const double radians = qDegreesToRadians(degrees);
    return vector * std::cos(radians) - leftOf(vector) * std::sin(radians);
}

double distanceToStep(QPointF place, QPointF from, QPointF to)
{
    const QPointF step = to - from;
    const double squared = QPointF::dotProduct(step, step);
    const double along = squared > 0 ? QPointF::dotProduct(place - from, step) / squared : 0;
    return lengthOf(from + step * std::clamp(along, 0.0, 1.0) - place);
}

double distanceToPath(QPointF place, const QList<QPointF> &path, bool closed)
{
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 0; index < path.size(); ++index) {
        const QPointF before = index > 0 ? path[index - 1] : (closed ? path.last() : path.first());
        least = std::min(least, distanceToStep(place, before, path[index]));
    }
    return least;
}

bool encloses(const QList<QPointF> &outline, QPointF place)
{
    bool inside = false;
    QPointF from = outline.value(outline.size() - 1);
    for (const QPointF &to : outline) {
        if ((from.y() > place.y()) != (to.y() > place.y())) {
            const double along = (place.y() - from.y()) / (to.y() - from.y());
            inside ^= place.x() < from.x() + along * (to.x() - from.x());
        }
        from = to;
    }
    return inside;
}

QRectF boundsOf(const QList<QPointF> &points)
{
    QPointF low = points.value(0);
    QPointF high = low;
    for (const QPointF &point : points) {
        low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
        high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
    }
    return {low, high};
}

QList<QPointF> cornersOf(const QRectF &box)
{
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

double lengthAlong(const QList<QPointF> &path)
{
    double length = 0;
    for (qsizetype index = 1; index < path.size(); ++index)
        length += lengthOf(path[index] - path[index - 1]);
    return length;
}

double signedArea(const QList<QPointF> &outline)
{
    double twice = 0;
    for (qsizetype index = 0; index < outline.size(); ++index)
        twice += QPointF::dotProduct(outline[index], leftOf(outline[(index + 1) % outline.size()]));
    return twice / 2;
}

QList<QPointF> scaledAbout(QList<QPointF> points, QPointF centre, double factor)
{
    for (QPointF &point : points)
        point = centre + (point - centre) * factor;
    return points;
}

QList<QPointF> curveThrough(const QList<QPointF> &points, bool closed)
{
    const qsizetype count = points.size();
    if (count < 3)
        return points;
    const auto at = [&](qsizetype index) {
        return points[closed ? (index + count) % count : std::clamp<qsizetype>(index, 0, count - 1)];
    };
    QList<QPointF> curve;
    curve.reserve(count * stepsInCurve);
    for (qsizetype index = 0; index < (closed ? count : count - 1); ++index) {
        const QPointF from = at(index);
        const QPointF to = at(index + 1);
        const QPointF leaving = controlPoint(at(index - 1), from, to);
        const QPointF coming = controlPoint(at(index + 2), to, from);
        for (int step = 0; step < stepsInCurve; ++step) {
            const double done = double(step) / stepsInCurve;
            const double left = 1 - done;
            curve.append(from * (left * left * left) + leaving * (3 * left * left * done)
                         + coming * (3 * left * done * done) + to * (done * done * done));
        }
    }
    if (!closed)
        curve.append(points.last());
    return curve;
}

QList<QPointF> simplified(const QList<QPointF> &stroke, double tolerance)
{
    if (stroke.size() < 3)
        return stroke;
    QList<QPointF> kept{stroke.first()};
    QList<std::pair<qsizetype, qsizetype>> spans{{0, stroke.size() - 1}};
    while (!spans.isEmpty()) {
        const auto [first, last] = spans.takeLast();
        qsizetype furthest = -1;
        double distance = tolerance;
        for (qsizetype index = first + 1; index < last; ++index) {
            const double off = distanceToStep(stroke[index], stroke[first], stroke[last]);
            if (off > distance) {
                distance = off;
                furthest = index;
            }
        }
        if (furthest < 0)
            kept.append(stroke[last]);
        else
            spans.append({{furthest, last}, {first, furthest}});
    }
    return kept;
}

QList<Station> stationsAlong(const QList<QPointF> &path, double spacing, bool closed)
{
    const qsizetype steps = closed ? path.size() : path.size() - 1;
    const auto stepAt = [&](qsizetype index) { return path[(index + 1) % path.size()] - path[index]; };
    const double total = lengthAlong(path) + (closed && steps > 0 ? lengthOf(stepAt(steps - 1)) : 0);

    QList<Station> stations;
    if (total <= 0)
        return stations;
    const double gap = total / std::clamp<double>(std::round(total / spacing), 1, mostStations);
    double ahead = gap / 2;
    for (qsizetype index = 0; index < steps; ++index) {
        const double length = lengthOf(stepAt(index));
        const QPointF direction = unitVector(stepAt(index));
        while (ahead < length) {
            stations.append({path[index] + direction * ahead, direction});
            ahead += gap;
        }
        ahead -= length;
    }
    return stations;
}

} // namespace vaward
