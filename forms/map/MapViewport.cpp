#include "forms/map/MapViewport.h"

#include "forms/common/Theme.h"
#include "model/scenario/MapGeometry.h"
#include "model/scenario/ScenarioEdits.h"

#include <QElapsedTimer>
#include <QPainter>

namespace vaward {
namespace {

/// Without the features, and the texts that are typed at length and never show on the map.
Scenario settingOf(Scenario scenario)
{
    scenario.map.features.clear();
    scenario.name = scenario.briefing = scenario.a.briefing = scenario.b.briefing = QString();
    return scenario;
}

QList<Feature> missingFrom(const QList<Feature> &features, const QList<Feature> &others)
{
    QHash<FeatureId, const Feature *> byId;
    for (const Feature &other : others)
        byId.insert(other.id, &other);
    QList<Feature> missing;
    std::ranges::copy_if(features, std::back_inserter(missing), [&](const Feature &feature) {
        return !byId.contains(feature.id) || *byId.value(feature.id) != feature;
    });
    return missing;
}

} // namespace

MapViewport::MapViewport() : m_style{.onDark = theme().dark} {}

void MapViewport::setScenario(const Scenario &scenario)
{
    const Scenario before = std::exchange(m_scenario, scenario);
    if (settingOf(before) != settingOf(scenario)) {
        m_picture = {};
        pan({});
        return;
    }
    const QList<Feature> gone = missingFrom(before.map.features, scenario.map.features);
    const QList<Feature> come = missingFrom(scenario.map.features, before.map.features);
    for (const Feature &feature : gone + come) {
        if (!m_lifted.contains(feature.id))
            spoil(feature);
    }
}

void MapViewport::setStyle(const MapStyle &style)
{
    m_style = style;
    m_picture = {};
}

void MapViewport::lift(const QSet<FeatureId> &features)
{
    for (const Feature &feature : std::as_const(m_scenario.map.features)) {
        if (features.contains(feature.id) != m_lifted.contains(feature.id))
            spoil(feature);
    }
    m_lifted = features;
}

void MapViewport::spoil(const Feature &feature)
{
    // Each patch costs a pass over all the features, so many are dearer than one round them all.
    constexpr int mostPatches = 8;
    QRect patch = m_pictureTransform.mapRect(mapPainter().reachOf(feature)).toAlignedRect();
    const bool crowded = m_spoiled.size() >= mostPatches;
    const auto joins = [&](const QRect &other) { return crowded || other.intersects(patch); };
    for (auto other = std::ranges::find_if(m_spoiled, joins); other != m_spoiled.end();
         other = std::ranges::find_if(m_spoiled, joins)) {
        patch |= *other;
        m_spoiled.erase(other);
    }
    m_spoiled.append(patch);
}

void MapViewport::resize(QSize size)
{
    m_size = size.expandedTo({1, 1});
    pan({});
}

QTransform MapViewport::transform() const
{
    const QRectF frame({}, m_size);
    const MapPainter map = mapPainter();
    const double scale = map.transformFor(frame).m11() * m_zoom;
    const QPointF origin = frame.center() - (map.extent().center() + m_shift) * scale;
    return {scale, 0, 0, scale, origin.x(), origin.y()};
}

void MapViewport::zoomTo(double zoom, QPointF about)
{
    const QPointF place = placeAt(about);
    m_zoom = std::clamp(zoom, 0.5, 12.0);
    pan(about - transform().map(place));
}

void MapViewport::pan(QPointF pixels)
{
    const QSizeF spare = (mapPainter().extent().size() - QSizeF(m_size) * pixel()).expandedTo({0, 0}) / 2;
    m_shift -= pixels * pixel();
    m_shift = {std::clamp(m_shift.x(), -spare.width(), spare.width()),
               std::clamp(m_shift.y(), -spare.height(), spare.height())};
}

void MapViewport::reveal(QPointF place)
{
    const QRectF frame({}, m_size);
    if (!frame.contains(transform().map(place)))
        pan(frame.center() - transform().map(place));
}

void MapViewport::paint(QPainter &painter, double pixelRatio, bool hurried)
{
    const QSize wanted = m_size * pixelRatio;
    if (m_picture.isNull()
        || (!hurried && (m_picture.size() != wanted || m_pictureTransform != transform()))) {
        QElapsedTimer clock;
        clock.start();
        m_picture = QPixmap(wanted);
        m_picture.setDevicePixelRatio(pixelRatio);
        m_pictureTransform = transform();
        repaint({{}, m_size});
        m_slow = clock.elapsed() > 25;
    } else {
        for (const QRect &patch : std::as_const(m_spoiled))
            repaint(patch);
    }
    m_spoiled.clear();
    painter.save();
    if (m_pictureTransform != transform())
        painter.setTransform(m_pictureTransform.inverted() * transform());
    painter.drawPixmap(0, 0, m_picture);
    painter.restore();
}

void MapViewport::repaint(const QRect &part)
{
    const MapPainter map = mapPainter();
    QPainter painter(&m_picture);
    painter.setClipRect(part);
    painter.fillRect(part, theme().panel);
    painter.setTransform(m_pictureTransform);
    painter.save();
    painter.setClipRect(tableOf(m_scenario.map), Qt::IntersectClip);
    map.paintTable(painter, m_pictureTransform.inverted().mapRect(QRectF(part)), m_lifted);
    painter.restore();
    map.paintMargin(painter);

    QList<Feature> strays;
    for (const Feature &feature : std::as_const(m_scenario.map.features)) {
        if (isOffTable(m_scenario.map, feature) && !m_lifted.contains(feature.id))
            strays.append(feature);
    }
    painter.setOpacity(0.5);
    map.paintFeatures(painter, strays);
}

} // namespace vaward
