#include "rules/field/Geometry.h"

#include <numbers>

namespace vaward {
namespace {

/// Rounded, so that every maths library gives the same battle.
Point exactDirection(double facing)
{
    const double radians = facing * std::numbers::pi / 180;
    const auto tidy = [](double value) { return std::round(value * 1e12) / 1e12; };
    return {tidy(std::sin(radians)), tidy(-std::cos(radians))};
}

const std::array<Point, 360> wholeDegrees = [] {
    std::array<Point, 360> directions;
    for (size_t degrees = 0; degrees < directions.size(); ++degrees)
        directions[degrees] = exactDirection(double(degrees));
    return directions;
}();

/// The stretch of a line over which something is within `half` of a middle.
struct Stretch
{
    double from = -endless;
    double to = endless;

    /// `offset` is its distance from the middle at the start, and `rate` how that changes.
    void narrow(double offset, double rate, double half)
    {
        if (std::abs(rate) < 1e-9) {
            to = std::abs(offset) < half ? to : -endless;
            return;
        }
        const double middle = -offset / rate;
        const double spread = half / std::abs(rate);
        from = std::max(from, middle - spread);
        to = std::min(to, middle + spread);
    }

    double start() const { return from < to && to > 1e-6 ? std::max(0.0, from) : endless; }
};

} // namespace

Point directionOf(double facing)
{
    const int whole = int(facing);
    return whole == facing && whole >= 0 && whole < 360 ? wholeDegrees[size_t(whole)]
                                                        : exactDirection(facing);
}

double facingOf(Point direction)
{
    const double east = std::abs(direction.x);
    const double north = std::abs(direction.y);
    if (east + north == 0)
        return 0;
    // An arc tangent to a tenth of a degree, which is quicker than the library's and the same everywhere.
    const double ratio = std::min(east, north) / std::max(east, north);
    double degrees = 45 * ratio + ratio * (1 - ratio) * (14.02 + 3.8 * ratio);
    degrees = east > north ? 90 - degrees : degrees;
    degrees = direction.y > 0 ? 180 - degrees : degrees;
    const int whole = int(std::floor(degrees + 0.5));
    return (direction.x < 0 ? 360 - whole : whole) % 360;
}

double normalFacing(double facing)
{
    return facing - 360 * std::floor(facing / 360);
}

double distanceBetween(const Base &one, const Base &other)
{
    if (separation(one, other) <= 0)
        return 0;
    double least = endless;
    for (const Point corner : one.corners())
        least = std::min(least, other.squaredDistanceTo(corner));
    for (const Point corner : other.corners())
        least = std::min(least, one.squaredDistanceTo(corner));
    return std::sqrt(least);
}

bool frontTouches(const Base &own, const Base &other, double inset)
{
    const double half = std::max(own.halfWidth / 2, own.halfWidth - inset);
    const Base edge{own.frontMiddle(), own.ahead, half, half, 0};
    return mayBeWithin(edge, other, contactGap)
           && gapAt(own, BaseFace::Front, other) + 2 * other.extentAlong(own.ahead) > contactGap
           && isWithin(edge, other, contactGap);
}

BaseFace faceNearest(const Base &own, const Base &other)
{
    // Troops who stand level with the front line, a hair behind it, are still in front.
    constexpr double level = 0.05;
    if (gapAt(own, BaseFace::Front, other) > -level)
        return BaseFace::Front;
    const Point offset = own.local(other.at);
    const double beside = std::abs(offset.x) - own.halfWidth;
    const double beyond = std::abs(offset.y) - own.halfDepth;
    if (beside > beyond)
        return offset.x > 0 ? BaseFace::Right : BaseFace::Left;
    return offset.y > 0 ? BaseFace::Front : BaseFace::Rear;
}

bool isInArc(const Base &own, const Base &target, double cosine)
{
    const Point eye = own.frontMiddle();
    const auto isSeen = [&](Point place) {
        const Point line = place - eye;
        const double forwards = line.dot(own.ahead);
        return forwards * std::abs(forwards) >= cosine * std::abs(cosine) * line.squared() - 1e-9;
    };
    return isSeen(target.at) || isSeen(target.nearestTo(eye))
           || std::ranges::any_of(target.corners(), isSeen);
}

double runInto(const Base &base, double margin, Point from, Point direction)
{
    const Point start = base.local(from);
    Stretch inside;
    inside.narrow(start.x, direction.dot(base.ahead.toRight()), base.halfWidth + margin);
    inside.narrow(start.y, direction.dot(base.ahead), base.halfDepth + margin);
    return inside.start();
}

double slideInto(const Base &moving, Point direction, const Base &other)
{
    Stretch touching;
    for (const Point axis : {moving.ahead, moving.ahead.toRight(), other.ahead, other.ahead.toRight()})
        touching.narrow((moving.at - other.at).dot(axis), direction.dot(axis),
                        moving.extentAlong(axis) + other.extentAlong(axis));
    return touching.start();
}

} // namespace vaward
