#include "model/scenario/Sketch.h"

#include "model/scenario/Audience.h"
#include "model/scenario/Curves.h"
#include "model/scenario/SideStrength.h"
#include "rules/dice/SeededDice.h"

#include <cmath>

namespace vaward {
namespace {

bool isTerrain(const Feature &feature, Terrain terrain)
{
    return feature.kind == Feature::Kind::Terrain && feature.terrain == terrain;
}

int seedFor(const Scenario &scenario)
{
    return unusedId(scenario.map.features).value();
}

/// Whose zone it is in; failing that, A has the south and the west.
SideId sideAt(const BattleMap &map, QPointF place)
{
    for (const Feature &feature : map.features) {
        if (feature.kind == Feature::Kind::Zone && feature.side && covers(feature, place))
            return *feature.side;
    }
    const double south = place.y() / map.depthInches - 0.5;
    const double west = 0.5 - place.x() / map.widthInches;
    return (std::abs(south) > 0.1 ? south : west) >= 0 ? SideId::A : SideId::B;
}

/// The side's first division, or first unit outside the divisions, that starts on the table and has no block.
Selection nextTroops(const Scenario &scenario, SideId side)
{
    for (const Force &force : scenario.side(side).forces) {
        QList<UnitNumber> shown;
        for (const Feature &feature : scenario.map.features) {
            if (feature.troops.force == force.id)
                shown += unitsOf(scenario, feature.troops);
        }
        for (const Entry &entry : force.army.entries) {
            for (const UnitNumber number : entry.numbers) {
                if (shown.contains(number) || scenario.arrivalOf(force.id, entry, number))
                    continue;
                return entry.division ? Selection{force.id, {entry.division}}
                                      : Selection{force.id, {}, {number}};
            }
        }
    }
    return {};
}

/// Gives a zone or a block to a side, and turns a block to face the middle of the table.
Feature allotted(const Scenario &scenario, Feature feature)
{
    if (feature.kind != Feature::Kind::Zone && feature.kind != Feature::Kind::Block)
        return feature;
    const QPointF centre = centreOf(feature);
    feature.side = sideAt(scenario.map, centre);
    if (feature.kind == Feature::Kind::Block) {
        feature.troops = nextTroops(scenario, *feature.side);
        const QPointF facing = leftOf(feature.points[1] - feature.points[0]);
        if (QPointF::dotProduct(facing, tableOf(scenario.map).center() - centre) < 0)
            std::ranges::reverse(feature.points);
    }
    return feature;
}

Points bandAlongNearestEdge(const BattleMap &map, QPointF place)
{
    const double step = snapStep(map);
    const double depth =
        std::max(std::round(std::min(map.widthInches, map.depthInches) * 3 / 16 / step), 1.0) * step;
    QRectF band = tableOf(map);
    switch (nearestEdge(map, place)) {
    case Edge::North:
        band.setBottom(depth);
        break;
    case Edge::South:
        band.setTop(map.depthInches - depth);
        break;
    case Edge::West:
        band.setRight(depth);
        break;
    case Edge::East:
        band.setLeft(map.widthInches - depth);
    }
    return cornersOf(band);
}

std::optional<Points> crossingNear(const BattleMap &map, QPointF place, double overhang)
{
    std::optional<Points> crossing;
    double least = 2;
    for (const Feature &river : map.features) {
        if (!isTerrain(river, Terrain::River))
            continue;
        for (const Station &station : stationsAlong(traceOf(river), 0.25, false)) {
            const double distance = lengthOf(station.place - place) - widthOf(river) / 2;
            if (distance < least) {
                least = distance;
                const QPointF half = leftOf(station.direction) * (widthOf(river) / 2 + overhang);
                crossing = {station.place - half, station.place + half};
            }
        }
    }
    return crossing;
}

Points usualBar(const Scenario &scenario, const Feature &model, QPointF place)
{
    if (isTerrain(model, Terrain::Ford) || isTerrain(model, Terrain::Bridge)) {
        if (const auto crossing =
                crossingNear(scenario.map, place, model.terrain == Terrain::Ford ? 0.3 : 0.8))
            return *crossing;
    }
    double length = 3;
    if (model.kind == Feature::Kind::Block) {
        const bool single = !nextTroops(scenario, sideAt(scenario.map, place)).units.isEmpty();
        length = single ? 4 : scenario.map.widthInches / 6;
    }
    return {place - QPointF(length / 2, 0), place + QPointF(length / 2, 0)};
}

/// Evenly spaced and with the shakes averaged out. The ends of an open stroke stay.
Points steadied(const Points &stroke, double tolerance, bool closed)
{
    Points even;
    for (const Station &station : stationsAlong(stroke, tolerance * 1.5, closed))
        even.append(station.place);
    if (!closed)
        even = Points{stroke.first()} + even + Points{stroke.last()};
    const qsizetype count = even.size();
    for (int pass = 0; pass < 4; ++pass) {
        const Points before = even;
        for (qsizetype index = closed ? 0 : 1; index < (closed ? count : count - 1); ++index)
            even[index] =
                (before[(index + count - 1) % count] + before[index] * 2 + before[(index + 1) % count]) / 4;
    }
    return even;
}

/// Empty where the stroke does not go round anything.
Points outlineFrom(const Points &stroke, double tolerance)
{
    const QRectF box = boundsOf(stroke);
    const bool comesRound = lengthAlong(stroke) > 1.55 * lengthOf(stroke.last() - stroke.first());
    if (!comesRound || std::abs(signedArea(stroke)) < 0.25 * box.width() * box.height()
        || std::min(box.width(), box.height()) < 3 * tolerance)
        return {};
    Points ring = steadied(stroke, tolerance, true);
    ring.append(ring.first());
    ring = simplified(ring, std::min(tolerance, std::min(box.width(), box.height()) / 16));
    ring.removeLast();
    if (ring.size() > 4 && lengthOf(ring.last() - ring.first()) < lengthAlong(ring) / double(ring.size()) / 2)
        ring.removeLast();
    return ring.size() < 3 ? Points() : ring;
}

QRectF boxBetween(QPointF from, QPointF to, double least)
{
    const QRectF box = QRectF(from, to).normalized();
    return {box.topLeft(), box.size().expandedTo({least, least})};
}

Feature sketchedArea(Feature area, const Points &stroke, double tolerance, Snap snap,
                     const Scenario &scenario)
{
    area.points = outlineFrom(stroke, tolerance);
    if (!area.points.isEmpty())
        return area;
    area.angular = area.kind == Feature::Kind::Zone;
    if (area.angular)
        snap.step = snapStep(scenario.map);
    const QRectF box = boxBetween(snap(stroke.first()), snap(stroke.last()), 4 * tolerance);
    area.points = area.angular ? cornersOf(box) : blobIn(box, seedFor(scenario));
    return area;
}

Feature sketchedLine(Feature line, const Points &stroke, double tolerance, const Snap &snap, int seed)
{
    line.points = simplified(steadied(stroke, tolerance, false), tolerance);
    line.points.first() = snap(line.points.first());
    line.points.last() = snap(line.points.last());
    if (line.points.size() == 2 && line.terrain == Terrain::River && !line.angular)
        line.points = meander(line.points[0], line.points[1], lengthAlong(line.points) / 30, seed);
    return line;
}

} // namespace

QPointF Snap::operator()(QPointF place) const
{
    const auto snapped = [this](double value, double size) {
        if (std::abs(value) < reach)
            return 0.0;
        if (std::abs(value - size) < reach)
            return size;
        return step > 0 ? std::round(value / step) * step : value;
    };
    return {snapped(place.x(), table.width()), snapped(place.y(), table.height())};
}

double Snap::angle(double degrees) const
{
    return step > 0 ? std::round(degrees / 15) * 15 : degrees;
}

double snapStep(const BattleMap &map)
{
    return map.unit == DistanceUnit::Centimetres ? 2 * inchesInUnit(map) : 1;
}

Points blobIn(const QRectF &box, int seed)
{
    constexpr int count = 8;
    SeededDice dice(seed);
    Points ring;
    for (int index = 0; index < count; ++index) {
        const double radius = 1 - dice.below(22) / 100.0;
        ring.append(turnedBy({radius, 0}, 360.0 * index / count + dice.below(15) + 15));
    }
    const Feature blob{.points = ring};
    return stretched(blob, boundsOf(blob), box).points;
}

Points meander(QPointF from, QPointF to, double swing, int seed)
{
    const int bends = std::clamp(int(lengthOf(to - from) / 13), 2, 8);
    SeededDice dice(seed);
    double way = dice.below(2) == 0 ? 1 : -1;
    Points course{from};
    for (int bend = 1; bend <= bends; ++bend) {
        const double along = (bend + (dice.below(31) - 15) / 100.0) / (bends + 1);
        const double aside = way * swing * (45 + dice.below(56)) / 100;
        course.append(from + (to - from) * along + leftOf(unitVector(to - from)) * aside);
        way = -way;
    }
    return course << to;
}

Feature placed(const Scenario &scenario, Feature model, QPointF place)
{
    const BattleMap &map = scenario.map;
    const double size = std::min(map.widthInches, map.depthInches) / 8;
    switch (usualForm(model)) {
    case Form::Area:
        model.angular = model.kind == Feature::Kind::Zone;
        model.points = model.angular ? bandAlongNearestEdge(map, place)
                                     : blobIn({place - QPointF(size, size * 0.7), QSizeF(2, 1.4) * size},
                                              seedFor(scenario));
        break;
    case Form::Line:
        if (model.terrain == Terrain::River)
            model.points =
                meander({0, place.y()}, {map.widthInches, place.y()}, size / 2.5, seedFor(scenario));
        else if (model.terrain == Terrain::Road)
            model.points = meander({place.x(), 0}, {place.x(), map.depthInches}, size / 5, seedFor(scenario));
        else
            model.points = {place - QPointF(size, 0), place + QPointF(size, 0)};
        break;
    case Form::Bar:
        model.points = usualBar(scenario, model, place);
        break;
    case Form::Spot:
        model.points = {place};
    }
    return allotted(scenario, model);
}

Feature sketched(const Scenario &scenario, Feature model, const Points &stroke, double tolerance,
                 const Snap &snap)
{
    const QRectF box = boundsOf(stroke);
    const Form form = usualForm(model);
    if (form == Form::Spot || std::max(box.width(), box.height()) < 2 * tolerance)
        return placed(scenario, model, snap(stroke.value(stroke.size() - 1)));
    if (form == Form::Area)
        return allotted(scenario, sketchedArea(model, stroke, tolerance, snap, scenario));
    if (form == Form::Line)
        return sketchedLine(model, stroke, tolerance, snap, seedFor(scenario));

    model.points = {snap(stroke.first()), snap(stroke.last())};
    if (lengthAlong(model.points) < tolerance)
        return placed(scenario, model, model.points.first());
    if (isTerrain(model, Terrain::Building)) {
        const QRectF plot = boxBetween(model.points[0], model.points[1], 3 * tolerance);
        model.points = {{plot.left(), plot.center().y()}, {plot.right(), plot.center().y()}};
        model.width = plot.height();
    }
    return allotted(scenario, model);
}

} // namespace vaward
