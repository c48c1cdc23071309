#include "forms/map/MapPainter.h"

#include "forms/map/MarkerArt.h"
#include "forms/map/TerrainArt.h"
#include "model/scenario/Curves.h"
#include "model/scenario/MapText.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

constexpr double dotsAcrossMap = 760;
constexpr int zoneLayer = 7;

/// Higher layers are painted later, so a road crosses a river whichever was drawn first.
int layerOf(const Feature *feature)
{
    // Hill, wood, marsh, lake, river, ford, bridge, road, building, town, obstacle.
    static constexpr std::array terrainLayers{0, 2, 1, 3, 3, 5, 5, 4, 6, 2, 6};
    // Terrain, zone, objective, label, block, arrival.
    static constexpr std::array kindLayers{0, zoneLayer, 10, 11, 9, 8};
    return feature->kind == Feature::Kind::Terrain ? terrainLayers[size_t(feature->terrain)]
                                                   : kindLayers[size_t(feature->kind)];
}

std::optional<SideId> holderOf(const Scenario &scenario, const MapStyle &style, ObjectiveId id)
{
    if (style.holders)
        return style.holders->contains(id) ? std::optional(style.holders->value(id)) : std::nullopt;
    const Objective *objective = findById(scenario.objectives, id);
    return objective ? objective->firstHolder : std::nullopt;
}

void paintBody(const Ink &ink, const Scenario &scenario, const Feature &feature, std::optional<SideId> holder)
{
    switch (feature.kind) {
    case Feature::Kind::Terrain:
        return paintTerrain(ink, feature);
    case Feature::Kind::Zone:
        return paintZone(ink, scenario, feature);
    case Feature::Kind::Block:
        return paintBlock(ink, scenario, feature);
    case Feature::Kind::Arrival:
        return paintArrow(ink, scenario, feature);
    case Feature::Kind::Objective:
        return paintObjective(ink, scenario, feature, holder);
    case Feature::Kind::Label:
        break;
    }
}

/// In a frame of 6 by 4.
Feature sampleOf(const Feature &like, std::optional<SideId> side)
{
    Feature sample{.kind = like.kind, .terrain = like.terrain, .side = side, .objective = like.objective};
    switch (usualForm(sample)) {
    case Form::Area:
        sample.angular = like.kind == Feature::Kind::Zone;
        sample.points = sample.angular ? Points{{0.3, 0.3}, {5.7, 0.3}, {5.7, 3.7}, {0.3, 3.7}}
                                       : Points{{0.2, 2}, {1, 0.6}, {3, 0.2}, {5, 0.6},
                                                {5.8, 2}, {5, 3.4}, {3, 3.8}, {1, 3.4}};
        break;
    case Form::Line:
        sample.points = {{0.9, 2.5}, {3, 1.7}, {5.1, 2.1}};
        sample.width = std::min(widthOf(sample), 1.4);
        break;
    case Form::Bar:
        sample.points = {{1, 2.1}, {5, 2.1}};
        sample.width = 2;
        break;
    case Form::Spot:
        sample.points = {{3, 2}};
    }
    return sample;
}

/// Where the grid's lines cross an edge of this length, from zero.
QList<double> gridLines(const BattleMap &map, double length)
{
    QList<double> lines;
    const double step = gridStep(map);
    for (int line = 0; line * step < length + 0.01; ++line)
        lines.append(line * step);
    return lines;
}

} // namespace

MapPainter::MapPainter(const Scenario &scenario, MapStyle style)
    : m_scenario(scenario), m_style(std::move(style)),
      m_dot(std::max(scenario.map.widthInches, scenario.map.depthInches * 1.3) / dotsAcrossMap
            * m_style.symbolScale)
{}

QRectF MapPainter::extent() const
{
    const QMarginsF margins = m_style.measurements ? QMarginsF(34, 20, 24, 4) : QMarginsF(2, 2, 2, 2);
    return tableOf(m_scenario.map).marginsAdded(margins * m_dot);
}

double MapPainter::aspectRatio() const
{
    return extent().width() / extent().height();
}

QTransform MapPainter::transformFor(const QRectF &frame) const
{
    const QRectF all = extent();
    const double scale = std::min(frame.width() / all.width(), frame.height() / all.height());
    const QPointF origin = frame.center() - all.center() * scale;
    return {scale, 0, 0, scale, origin.x(), origin.y()};
}

void MapPainter::paint(QPainter &painter, const QRectF &frame) const
{
    painter.save();
    painter.setTransform(transformFor(frame), true);
    painter.save();
    painter.setClipRect(tableOf(m_scenario.map), painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    paintTable(painter, extent());
    painter.restore();
    paintMargin(painter);
    painter.restore();
}

void MapPainter::paintTable(QPainter &painter, const QRectF &part, const QSet<FeatureId> &leftOut) const
{
    QList<const Feature *> features;
    for (const Feature &feature : m_scenario.map.features) {
        if (!leftOut.contains(feature.id) && reachOf(feature).intersects(part)
            && maySee(m_style.audience, m_scenario, feature))
            features.append(&feature);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_style.ground)
        paintGround(Ink(painter, m_dot, m_style.colour), tableOf(m_scenario.map));
    paintLayers(painter, features, m_style.grid);
}

void MapPainter::paintFeatures(QPainter &painter, const QList<Feature> &features) const
{
    QList<const Feature *> each;
    for (const Feature &feature : features)
        each.append(&feature);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLayers(painter, each, false);
}

void MapPainter::paintLayers(QPainter &painter, QList<const Feature *> features, bool withGrid) const
{
    const Ink ink(painter, m_dot, m_style.colour);
    std::ranges::stable_sort(features, {}, layerOf);
    for (int layer = 0; layer <= zoneLayer + 3; ++layer) {
        const auto inLayer = std::ranges::equal_range(std::as_const(features), layer, {}, layerOf);
        if (withGrid && layer == zoneLayer)
            paintGrid(painter);
        for (const Feature *feature : inLayer) {
            if (feature->kind == Feature::Kind::Terrain)
                paintTerrainRim(ink, *feature);
        }
        for (const Feature *feature : inLayer)
            paintBody(ink, m_scenario, *feature, holderOf(m_scenario, m_style, feature->objective));
    }
    for (const Feature *feature : std::as_const(features)) {
        const Caption caption = captionFor(m_scenario, *feature, m_dot);
        ink.write(caption.text, caption.centre, caption.lettering);
    }
}

void MapPainter::paintGrid(QPainter &painter) const
{
    const BattleMap &map = m_scenario.map;
    QList<QLineF> lines;
    for (const double x : gridLines(map, map.widthInches))
        lines.append({x, 0, x, map.depthInches});
    for (const double y : gridLines(map, map.depthInches))
        lines.append({0, y, map.widthInches, y});
    const QColor colour = m_style.colour ? QColor(70, 75, 40, 44) : QColor(165, 165, 165);
    Ink(painter, m_dot, m_style.colour).lines(lines, QPen(colour, m_dot * (m_style.colour ? 0.9 : 0.5)));
}

void MapPainter::paintMargin(QPainter &painter) const
{
    const BattleMap &map = m_scenario.map;
    const Ink ink(painter, m_dot, m_style.colour);
    const Tone tone = m_style.onDark ? Tone{0xaba492, 200} : Tone{0x6b6557, 0};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink.of({0x3c392f, 0}), ink.dots(1.8), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(tableOf(map));
    if (!m_style.measurements)
        return;

    const Ink::Lettering figures{
        .height = ink.dots(10), .tone = tone, .weight = QFont::Normal, .halo = false};
    for (const double x : gridLines(map, map.widthInches)) {
        ink.line({{x, -ink.dots(1)}, {x, -ink.dots(4)}}, ink.pen(tone));
        ink.write(lengthText(map, x), {x, -ink.dots(12)}, figures);
    }
    for (const double y : gridLines(map, map.depthInches).mid(1)) {
        const QString text = lengthText(map, y).section(' ', 0, 0);
        ink.line({{-ink.dots(1), y}, {-ink.dots(4), y}}, ink.pen(tone));
        const double level = std::min(y, map.depthInches - ink.dots(3));
        ink.write(text, {-ink.dots(7) - Ink::widthOf(text, figures) / 2, level}, figures);
    }
    const auto at = [&](double x, double y) {
        return QPointF(map.widthInches + ink.dots(13 + x), ink.dots(y));
    };
    ink.write(Tr::tr("N", "north, on a compass"), at(0, 12),
              {.height = ink.dots(11), .tone = tone, .halo = false});
    ink.fill({at(0, 21), at(5, 41), at(0, 36), at(-5, 41)}, Qt::NoBrush, ink.pen(tone, 0.9));
    ink.fill({at(0, 21), at(5, 41), at(0, 36)}, ink.of(tone));
}

QRectF MapPainter::reachOf(const Feature &feature) const
{
    // Not from the curve itself, which is too dear to trace for every feature at every repaint.
    const Form form = formOf(feature);
    const double margin = 22 * m_dot + (form == Form::Area ? 0 : widthOf(feature) / 2)
                          + (feature.angular ? 0 : greatestBulge(feature.points, form == Form::Area));
    const QRectF shape = boundsOf(feature.points).adjusted(-margin, -margin, margin, margin);
    const Caption caption = captionFor(m_scenario, feature, m_dot);
    return caption.text.isEmpty() ? shape
                                  : shape.united(boundsOf(caption.box()) + QMarginsF(3, 3, 3, 3) * m_dot);
}

QList<const Feature *> MapPainter::topmostFirst() const
{
    QList<const Feature *> features;
    for (const Feature &feature : m_scenario.map.features) {
        if (maySee(m_style.audience, m_scenario, feature))
            features.prepend(&feature);
    }
    // A zone is only a wash, so the terrain that shows through it is what a player points at.
    std::ranges::stable_sort(features, std::greater(), [](const Feature *feature) {
        return feature->kind == Feature::Kind::Zone ? -1 : layerOf(feature);
    });
    return features;
}

QList<QPointF> MapPainter::outlineOf(const Feature &feature) const
{
    if (formOf(feature) != Form::Spot)
        return traceOf(feature);
    if (feature.kind == Feature::Kind::Label)
        return traceOf(captionFor(m_scenario, feature, m_dot).box());
    Points ring;
    for (int degrees = 0; degrees < 360; degrees += 15)
        ring.append(centreOf(feature) + turnedBy({(objectiveRadius + 4) * m_dot, 0}, degrees));
    return ring;
}

bool MapPainter::isOn(const Feature &feature, QPointF place, double margin) const
{
    if (formOf(feature) != Form::Spot)
        return covers(feature, place, margin);
    if (covers(feature, place, margin + objectiveRadius * m_dot))
        return true;
    return covers(captionFor(m_scenario, feature, m_dot).box(), place, margin);
}

QList<KeyEntry> MapPainter::key(const DistanceStyle &distances) const
{
    QMap<std::tuple<Feature::Kind, Terrain, std::optional<SideId>, QString>, KeyEntry> entries;
    for (const Feature *feature : topmostFirst()) {
        if (feature->kind == Feature::Kind::Terrain) {
            // A piece with a rule of its own has an entry of its own, under its name.
            const bool usual = feature->rule.kind == GroundRule::Kind::Usual;
            const QString name = usual ? kindName(*feature) : nameOrPlace(m_scenario, *feature);
            const QString effect = terrainEffect(*m_scenario.rules, *feature, distances);
            entries.insert({feature->kind, feature->terrain, {}, usual ? QString() : name + effect},
                           {name, effect, sampleOf(*feature, {})});
        } else if (feature->kind != Feature::Kind::Label) {
            const std::optional<SideId> side = ownerOf(m_scenario, *feature);
            const QString name = kindName(*feature) + (side ? QString(" · ") + letterOf(*side) : QString());
            entries.insert({feature->kind, {}, side, {}}, {name, {}, sampleOf(*feature, side)});
        }
    }
    return entries.values();
}

void MapPainter::paintSample(QPainter &painter, const QRectF &frame, const Feature &sample) const
{
    constexpr double sampleDot = 0.105;
    const double scale = std::min(frame.width() / 6, frame.height() / 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(frame.center() - QPointF(3, 2) * scale);
    painter.scale(scale, scale);
    const Ink ink(painter, sampleDot, m_style.colour);
    if (sample.kind == Feature::Kind::Terrain)
        paintTerrainRim(ink, sample);
    paintBody(ink, m_scenario, sample, std::nullopt);
    painter.restore();
}

} // namespace vaward
