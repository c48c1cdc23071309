#include "forms/map/MarkerArt.h"

#include "model/scenario/Curves.h"
#include "model/scenario/MapText.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

#include <cmath>

namespace vaward {
namespace {

constexpr double captionDots = 12.5;

/// What a side's pieces are filled with, and lettered in: without colour A is black and B white.
std::pair<Tone, Tone> pieceTones(const Scenario &scenario, std::optional<SideId> side)
{
    const int grey = side == SideId::A ? 0 : 255;
    return {{sideTone(scenario, side).colour, grey}, {0xffffff, 255 - grey}};
}

/// Turned, if need be, so that text along it is not upside down.
double readableDegrees(QPointF direction)
{
    return std::remainder(degreesOf(direction), 180);
}

void placeOnBlock(Caption &caption, const Scenario &scenario, const Feature &block, double dot)
{
    const QPointF front = block.points.value(1) - block.points.value(0);
    const double room = std::max(lengthOf(front) - 6 * dot, dot);
    Ink::Lettering &lettering = caption.lettering;
    lettering.height = std::min(lettering.height, widthOf(block) * 0.62);
    lettering.height *= std::clamp(room / std::max(Ink::widthOf(caption.text, lettering), dot), 0.72, 1.0);
    lettering.degrees = readableDegrees(front);
    lettering.halo = Ink::widthOf(caption.text, lettering) > room + 2 * dot;
    const std::optional<SideId> side = ownerOf(scenario, block);
    lettering.tone = lettering.halo ? sideTone(scenario, side) : pieceTones(scenario, side).second;
    if (lettering.halo)
        caption.centre -= leftOf(unitVector(front)) * (widthOf(block) / 2 + lettering.height * 0.8);
}

/// In a corner by the table's edge, clear of the troops in its middle.
void placeInZone(Caption &caption, const BattleMap &map, const Feature &zone, double dot)
{
    const QRectF box = boundsOf(zone).intersected(tableOf(map));
    const double width = Ink::widthOf(caption.text, caption.lettering);
    const auto corner = [&](bool along) {
        const bool south = box.center().y() > map.depthInches / 2;
        const bool east = box.center().x() > map.widthInches / 2;
        if (along)
            return QPointF(box.left() + 9 * dot + width / 2,
                           south ? box.bottom() - 14 * dot : box.top() + 14 * dot);
        return QPointF(east ? box.right() - 14 * dot : box.left() + 14 * dot,
                       box.top() + 9 * dot + width / 2);
    };
    const bool along = box.width() > width + 18 * dot || box.width() >= box.height();
    caption.lettering.degrees = along ? 0 : -90;
    if (zone.angular && covers(zone, corner(along)))
        caption.centre = corner(along);
}

void placeByTerrain(Caption &caption, const Feature &terrain, double dot)
{
    caption.lettering.italic = true;
    if (terrain.terrain == Terrain::River || terrain.terrain == Terrain::Lake)
        caption.lettering.tone = {0x245a85, 0};
    const Form form = formOf(terrain);
    if (form == Form::Line) {
        const Points course = traceOf(terrain);
        const QList<Station> stations =
            stationsAlong(course, lengthOf(course.last() - course.first()) / 3 + dot, false);
        if (stations.isEmpty())
            return;
        caption.lettering.degrees = readableDegrees(stations.first().direction);
        caption.centre = stations.first().place
                         + turnedBy({0, -widthOf(terrain) / 2 - 11 * dot}, caption.lettering.degrees);
    } else if (form == Form::Bar || terrain.terrain == Terrain::Town) {
        caption.centre.setY(boundsOf(terrain).bottom() + 10 * dot);
    }
}

void keepOnTable(Caption &caption, const BattleMap &map, double dot)
{
    const QRectF box = boundsOf(caption.box()).adjusted(-3 * dot, -dot, 3 * dot, dot);
    caption.centre += QPointF(std::max(-box.left(), 0.0) + std::min(map.widthInches - box.right(), 0.0),
                              std::max(-box.top(), 0.0) + std::min(map.depthInches - box.bottom(), 0.0));
}

} // namespace

Tone sideTone(const Scenario &scenario, std::optional<SideId> side)
{
    if (!side)
        return {0x5d584c, 0};
    const QColor own(scenario.side(*side).colour);
    if (!own.isValid())
        return {side == SideId::A ? 0x27508fU : 0xa8421fU, 0};
    return {QColor::fromHslF(own.hslHueF(), own.hslSaturationF(), std::min(own.lightnessF(), 0.4F)).rgb(), 0};
}

Feature Caption::box() const
{
    const QPointF half =
        turnedBy({Ink::widthOf(text, lettering) / 2 + lettering.height / 5, 0}, lettering.degrees);
    return {.kind = Feature::Kind::Block,
            .points = {centre - half, centre + half},
            .width = lettering.height * 1.4};
}

Caption captionFor(const Scenario &scenario, const Feature &feature, double dot)
{
    Caption caption{captionOf(scenario, feature).simplified(), centreOf(feature), {captionDots * dot}};
    if (feature.kind == Feature::Kind::Label && caption.text.isEmpty())
        caption.text = kindName(feature);
    const Reinforcement *arrival = findById(scenario.reinforcements, feature.reinforcement);
    if (feature.secret || (arrival && arrival->secret))
        caption.text = Tr::tr("%1 (secret)").arg(caption.text.isEmpty() ? kindName(feature) : caption.text);
    if (caption.text.isEmpty())
        return caption;
    if (const std::optional<SideId> side = ownerOf(scenario, feature))
        caption.lettering.tone = sideTone(scenario, side);

    switch (feature.kind) {
    case Feature::Kind::Label:
        caption.lettering.height = feature.width > 0 ? feature.width : 14 * dot;
        caption.lettering.degrees = feature.rotation;
        return caption;
    case Feature::Kind::Block:
        placeOnBlock(caption, scenario, feature, dot);
        return caption;
    case Feature::Kind::Zone:
        placeInZone(caption, scenario.map, feature, dot);
        break;
    case Feature::Kind::Terrain:
        placeByTerrain(caption, feature, dot);
        break;
    case Feature::Kind::Objective:
        caption.lettering.weight = QFont::Bold;
        caption.centre.ry() += (objectiveRadius + 11) * dot;
        break;
    case Feature::Kind::Arrival: {
        const QRectF box = boundsOf(feature);
        const double aside = box.width() / 2 + Ink::widthOf(caption.text, caption.lettering) / 2 + 8 * dot;
        const bool east = caption.centre.x() > scenario.map.widthInches * 0.7;
        caption.centre += box.height() > box.width() ? QPointF(east ? -aside : aside, 0)
                                                     : QPointF(0, box.height() / 2 + 12 * dot);
        break;
    }
    }
    if (tableOf(scenario.map).contains(centreOf(feature)))
        keepOnTable(caption, scenario.map, dot);
    return caption;
}

void paintZone(const Ink &ink, const Scenario &scenario, const Feature &zone)
{
    const Tone tone = sideTone(scenario, zone.side);
    QColor wash = ink.of(tone);
    wash.setAlpha(30);
    const QList<double> dashes = zone.side == SideId::B ? QList<double>{9, 3, 2, 3} : QList<double>{9, 5};
    ink.fill(traceOf(zone), ink.hasColour() ? QBrush(wash) : QBrush(), ink.pen(tone, 1.3, dashes));
}

void paintBlock(const Ink &ink, const Scenario &scenario, const Feature &block)
{
    const Tone body = pieceTones(scenario, ownerOf(scenario, block)).first;
    Points outline = traceOf(block);
    if (formOf(block) == Form::Bar) {
        const QPointF front = outline[1] - outline[0];
        const QPointF half = unitVector(front) * std::min(ink.dots(7), lengthOf(front) / 4);
        const QPointF middle = outline[0] + front / 2;
        outline =
            Points{outline[0], middle - half, middle + leftOf(half) * 0.85, middle + half} + outline.mid(1);
    }
    ink.shade(outline, 2);
    ink.fill(outline, ink.of(body), ink.pen({QColor(body.colour).darker(150).rgb(), 0}, 1.1));
}

void paintArrow(const Ink &ink, const Scenario &scenario, const Feature &arrow)
{
    const QPointF tail = arrow.points.value(0);
    const QPointF tip = arrow.points.value(1, tail);
    const QPointF ahead = unitVector(tip - tail);
    const QPointF out = leftOf(ahead) * widthOf(arrow) / 2;
    const QPointF neck = tip - ahead * std::min(widthOf(arrow) * 0.8, lengthOf(tip - tail) * 0.6);
    const Points outline{tail + out * 0.55, neck + out * 0.35, neck + out,       tip,
                         neck - out,        neck - out * 0.35, tail - out * 0.55};
    const Tone body = pieceTones(scenario, ownerOf(scenario, arrow)).first;
    ink.shade(outline, 1.5);
    ink.fill(outline, ink.of(body), ink.pen({tones::paper.colour, 0}, 1.1));
}

void paintObjective(const Ink &ink, const Scenario &scenario, const Feature &marker,
                    std::optional<SideId> holder)
{
    const QPointF centre = marker.points.value(0);
    const double radius = ink.dots(objectiveRadius);
    const int number = objectiveNumber(scenario, marker.objective);
    const auto [body, letters] = holder ? pieceTones(scenario, holder) : std::pair(tones::paper, tones::ink);
    if (ink.hasColour())
        ink.disc(centre + QPointF(ink.dots(1.5), ink.dots(2)), radius + ink.dots(1), QColor(50, 50, 20, 60));
    ink.disc(centre, radius, ink.of(body), ink.pen(tones::ink, 2));
    ink.write(number > 0 ? QString::number(number) : "?", centre,
              {.height = ink.dots(13), .tone = letters, .weight = QFont::Bold, .halo = false});
    if (!holder)
        return;
    const QPointF badge = centre + QPointF(0.95, -0.85) * radius;
    ink.disc(badge, ink.dots(7), ink.of(tones::paper), ink.pen(sideTone(scenario, holder), 1.2));
    ink.write(
        QString(letterOf(*holder)), badge,
        {.height = ink.dots(9.5), .tone = sideTone(scenario, holder), .weight = QFont::Bold, .halo = false});
}

} // namespace vaward
