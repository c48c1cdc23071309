#include "forms/map/Grips.h"

#include "model/scenario/Curves.h"

#include <cmath>

namespace vaward {
namespace {

constexpr double leastSize = 0.4;

/// Such as a deployment zone, which is dragged by its sides and stays a rectangle.
bool isUprightRectangle(const Feature &feature)
{
    const Points corners = cornersOf(boundsOf(feature.points));
    return feature.angular && feature.points.size() == corners.size()
           && std::ranges::all_of(feature.points, [&](QPointF point) { return corners.contains(point); });
}

QList<Grip> boxGrips(const QRectF &box, bool withSides)
{
    using enum Grip::Kind;
    QList<Grip> grips{{Box, box.topLeft(), 0, Qt::TopEdge | Qt::LeftEdge},
                      {Box, box.topRight(), 0, Qt::TopEdge | Qt::RightEdge},
                      {Box, box.bottomRight(), 0, Qt::BottomEdge | Qt::RightEdge},
                      {Box, box.bottomLeft(), 0, Qt::BottomEdge | Qt::LeftEdge}};
    if (withSides) {
        const QPointF centre = box.center();
        grips.append({{Box, {centre.x(), box.top()}, 0, Qt::TopEdge},
                      {Box, {centre.x(), box.bottom()}, 0, Qt::BottomEdge},
                      {Box, {box.left(), centre.y()}, 0, Qt::LeftEdge},
                      {Box, {box.right(), centre.y()}, 0, Qt::RightEdge}});
    }
    return grips;
}

QList<Grip> shapeGrips(const Feature &feature, double pixel)
{
    const Form form = formOf(feature);
    if (form == Form::Spot)
        return {};
    if (form == Form::Area && isUprightRectangle(feature))
        return boxGrips(boundsOf(feature), true);
    QList<Grip> grips;
    for (int index = 0; index < feature.points.size(); ++index)
        grips.append({Grip::Kind::Point, feature.points[index], index});
    if (form == Form::Area)
        grips += boxGrips(boundsOf(feature) + QMarginsF(7, 7, 7, 7) * pixel, false);
    if (form == Form::Bar)
        grips.append({Grip::Kind::Width, (traceOf(feature)[2] + traceOf(feature)[3]) / 2});
    return grips;
}

Feature withBoxDragged(const Feature &feature, Qt::Edges edges, QPointF offset, Snap snap)
{
    const QRectF from = boundsOf(feature);
    const QPointF low = snap(from.topLeft() + offset);
    const QPointF high = snap(from.bottomRight() + offset);
    QRectF to = from;
    if (edges & Qt::LeftEdge)
        to.setLeft(std::min(low.x(), from.right() - leastSize));
    if (edges & Qt::TopEdge)
        to.setTop(std::min(low.y(), from.bottom() - leastSize));
    if (edges & Qt::RightEdge)
        to.setRight(std::max(high.x(), from.left() + leastSize));
    if (edges & Qt::BottomEdge)
        to.setBottom(std::max(high.y(), from.top() + leastSize));
    return stretched(feature, from, to);
}

/// Snaps a rectangle by its corner, and anything else by its middle.
QPointF snappedMove(const QList<Feature> &features, QPointF offset, Snap snap)
{
    const bool byCorner = features.size() == 1 && isUprightRectangle(features.first());
    const QRectF box = boundsOf(features);
    const QPointF anchor = byCorner ? box.topLeft() : box.center();
    if (!byCorner)
        snap.reach = 0;
    return snap(anchor + offset) - anchor;
}

/// It stays where it is as they turn, so that turning back brings them home.
QPointF pivotOf(const QList<Feature> &features)
{
    QPointF pivot;
    for (const Feature &feature : features)
        pivot += centreOf(feature) / double(features.size());
    return pivot;
}

double snappedTurn(const QList<Feature> &features, QPointF from, QPointF to, const Snap &snap)
{
    const Feature &first = features.first();
    const QPointF pivot = pivotOf(features);
    const double present =
        formOf(first) == Form::Bar ? degreesOf(first.points[1] - first.points[0]) : first.rotation;
    return snap.angle(present + degreesOf(to - pivot) - degreesOf(from - pivot)) - present;
}

} // namespace

QList<Grip> gripsOf(const QList<Feature> &features, double pixel)
{
    if (features.isEmpty() || (features.size() == 1 && features.first().kind == Feature::Kind::Objective))
        return {};
    QList<Grip> grips = features.size() == 1 ? shapeGrips(features.first(), pixel) : QList<Grip>();
    const QRectF box = boundsOf(features);
    const double stalk = 26 * pixel;
    grips.append(
        {Grip::Kind::Turn, {box.center().x(), box.top() > stalk ? box.top() - stalk : box.bottom() + stalk}});
    return grips;
}

QList<Feature> dragged(QList<Feature> features, const Grip &grip, QPointF offset, const Snap &snap)
{
    Feature &first = features.first();
    switch (grip.kind) {
    case Grip::Kind::Body:
        offset = snappedMove(features, offset, snap);
        for (Feature &feature : features)
            feature = moved(feature, offset);
        break;
    case Grip::Kind::Point:
        if (!first.points.contains(snap(grip.place + offset)))
            first.points[grip.point] = snap(grip.place + offset);
        break;
    case Grip::Kind::Box:
        first = withBoxDragged(first, grip.edges, offset, snap);
        break;
    case Grip::Kind::Width: {
        const QPointF across = leftOf(unitVector(first.points[1] - first.points[0]));
        first.width = std::max(
            2 * std::abs(QPointF::dotProduct(grip.place + offset - first.points[0], across)), leastSize);
        break;
    }
    case Grip::Kind::Turn:
        return turned(features, snappedTurn(features, grip.place, grip.place + offset, snap));
    }
    return features;
}

QRectF boundsOf(const QList<Feature> &features)
{
    Points corners;
    for (const Feature &feature : features)
        corners += cornersOf(boundsOf(feature));
    return boundsOf(corners);
}

QList<Feature> turned(QList<Feature> features, double degrees)
{
    const QPointF pivot = pivotOf(features);
    for (Feature &feature : features)
        feature = turned(feature, degrees, pivot);
    return features;
}

Feature grown(const Feature &feature, QPointF growth)
{
    Feature after = feature;
    const Form form = formOf(feature);
    if (form == Form::Area) {
        const QRectF from = boundsOf(feature);
        QRectF to({}, (from.size() + QSizeF(growth.x(), growth.y())).expandedTo({leastSize, leastSize}));
        to.moveCenter(from.center());
        return stretched(feature, from, to);
    }
    if (growth.y() != 0)
        after.width = std::max(widthOf(feature) + growth.y() / 4, leastSize);
    if (const double length = lengthAlong(feature.points); length > 0)
        after.points =
            scaledAbout(feature.points, centreOf(feature), std::max(length + growth.x(), leastSize) / length);
    return after;
}

Feature withPointToggled(Feature feature, QPointF place, double reach)
{
    const Form form = formOf(feature);
    if (form != Form::Area && form != Form::Line)
        return feature;
    Points &points = feature.points;
    const auto near =
        std::ranges::min_element(points, {}, [&](QPointF point) { return lengthOf(point - place); });
    if (lengthOf(*near - place) <= reach) {
        if (points.size() > (form == Form::Area ? 3 : 2))
            points.erase(near);
        return feature;
    }
    const Points trace = traceOf(feature);
    const qsizetype stepsEach = trace.size() == points.size() ? 1 : stepsInCurve;
    const double limit = reach + (form == Form::Line ? widthOf(feature) / 2 : 0);
    std::optional<qsizetype> best;
    double least = limit;
    for (qsizetype step = 0; step < trace.size() - (form == Form::Line ? 1 : 0); ++step) {
        const double distance = distanceToStep(place, trace[step], trace[(step + 1) % trace.size()]);
        if (distance < least) {
            least = distance;
            best = step;
        }
    }
    if (best)
        points.insert(*best / stepsEach + 1, place);
    return feature;
}

} // namespace vaward
