#include "forms/map/MapCanvas.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/map/MapOverlay.h"
#include "model/scenario/Curves.h"
#include "model/scenario/MapLimits.h"
#include "model/scenario/MapText.h"
#include "model/scenario/ScenarioEdits.h"
#include "rules/base/Tr.h"

#include <QPainter>

// The canvas's state and its painting. MapCanvasInput.cpp has the mouse and the keys.

namespace vaward {

MapCanvas::MapCanvas(Editing<Scenario> &editing, QWidget *parent)
    : QWidget(parent), m_editing(editing), m_pointer(tableOf(editing.value().map).center())
{
    named(this, "mapCanvas", Tr::tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(240, 160);
    m_hurry.setSingleShot(true);
    m_hurry.setInterval(150);
    connect(&m_hurry, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&editing, &EditingBase::changed, this, &MapCanvas::follow);
    follow();
}

QSize MapCanvas::sizeHint() const
{
    return {600, 400};
}

void MapCanvas::follow()
{
    m_view.setScenario(m_editing.value());
    abandonGesture();
    select(m_selected);
}

void MapCanvas::setTool(const MapTool &tool)
{
    abandonGesture();
    m_tool = tool;
    m_ruler.reset();
    if (tool.mode != MapTool::Mode::Select)
        select({});
    setCursor(tool.mode == MapTool::Mode::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
    emit toolChanged();
}

void MapCanvas::setMapStyle(const MapStyle &style)
{
    m_view.setStyle(style);
    select(m_selected);
}

QList<Feature> MapCanvas::selection() const
{
    QList<Feature> features;
    std::ranges::copy_if(m_view.scenario().map.features, std::back_inserter(features),
                         [this](const Feature &each) { return m_selected.contains(each.id); });
    return features;
}

void MapCanvas::select(const QList<FeatureId> &features)
{
    const Scenario &scenario = m_view.scenario();
    QList<FeatureId> present;
    QStringList names;
    for (const Feature &feature : scenario.map.features) {
        if (features.contains(feature.id) && maySee(mapStyle().audience, scenario, feature)) {
            present.append(feature.id);
            names.append(featureName(scenario, feature));
        }
    }
    if (std::exchange(m_selected, present) != present
        || (m_chosenPoint && *m_chosenPoint >= selection().first().points.size()))
        m_chosenPoint.reset();
    setAccessibleDescription(names.join(", "));
    update();
    emit selectionChanged();
    emit readoutChanged();
}

void MapCanvas::selectNext(int step)
{
    const QList<const Feature *> features = m_view.mapPainter().topmostFirst();
    if (features.isEmpty())
        return;
    const auto present = std::ranges::find(features, m_selected.value(0), &Feature::id);
    const qsizetype from = present == features.end() ? (step > 0 ? -1 : 0) : present - features.begin();
    const Feature &next = *features[(from + step + features.size()) % features.size()];
    setTool({});
    m_view.reveal(centreOf(next));
    select({next.id});
}

void MapCanvas::selectNextPoint()
{
    const QList<Feature> features = selection();
    if (features.size() != 1 || formOf(features.first()) == Form::Spot)
        return;
    const int next = m_chosenPoint.value_or(-1) + 1;
    m_chosenPoint = next < features.first().points.size() ? std::optional(next) : std::nullopt;
    update();
}

bool MapCanvas::hasRoomFor(const QList<Feature> &more)
{
    const Result<> size = checkMapSize(m_editing.value().map.features + more);
    if (!size)
        m_editing.workspace().notify(size.error().message);
    return size.has_value();
}

void MapCanvas::duplicateSelection()
{
    const double step = 2 * snapStep(m_view.scenario().map);
    if (!hasRoomFor(selection()))
        return;
    QList<FeatureId> copies;
    m_editing.change(Tr::tr("Duplicate"), [&](Scenario &scenario) {
        copies = duplicateFeatures(scenario, m_selected, {step, step});
    });
    select(copies);
}

void MapCanvas::removeSelection()
{
    m_editing.change(Tr::tr("Delete"), [this](Scenario &scenario) { removeFeatures(scenario, m_selected); });
}

void MapCanvas::turnSelection(double degrees)
{
    put(Tr::tr("Rotate"), turned(selection(), degrees));
}

void MapCanvas::put(const QString &name, const QList<Feature> &features, const QString &mergeKey)
{
    m_editing.change(
        name, [&](Scenario &scenario) { putFeatures(scenario, features); }, mergeKey);
}

void MapCanvas::add(const Feature &feature, bool keepTool)
{
    if (!hasRoomFor({feature}))
        return;
    FeatureId id;
    m_editing.change(Tr::tr("Draw: %1").arg(kindName(feature)),
                     [&](Scenario &scenario) { id = addFeature(scenario, feature); });
    if (keepTool)
        return;
    setTool({});
    select({id});
    if (formOf(feature) == Form::Spot)
        emit detailsWanted();
}

void MapCanvas::setZoom(double zoom)
{
    const QPointF about =
        m_selected.isEmpty() ? QRectF(rect()).center() : positionOf(boundsOf(selection()).center());
    m_view.zoomTo(zoom, about);
    viewMoved();
}

void MapCanvas::viewMoved()
{
    if (m_view.isSlow())
        m_hurry.start();
    update();
    emit readoutChanged();
}

Snap MapCanvas::snap() const
{
    const BattleMap &map = m_view.scenario().map;
    return {tableOf(map), scaled(8) * m_view.pixel(), m_snapping ? snapStep(map) : 0};
}

QList<Grip> MapCanvas::grips() const
{
    return gripsOf(selection(), m_view.pixel());
}

QString MapCanvas::readout() const
{
    const BattleMap &map = m_view.scenario().map;
    if (m_gesture && m_gesture->preview.size() == 1)
        return placeText(map, m_gesture->preview.first());
    if (m_ruler)
        return Tr::tr("Ruler: %1").arg(lengthText(map, m_ruler->length()));
    if (m_selected.size() == 1)
        return placeText(map, selection().first());
    const QString grid = Tr::tr("Grid %1").arg(lengthText(map, gridStep(map)));
    if (!tableOf(map).contains(m_pointer))
        return grid;
    return grid + " · " + lengthText(map, m_pointer.x()) + ", " + lengthText(map, m_pointer.y());
}

void MapCanvas::resizeEvent(QResizeEvent *)
{
    m_view.resize(size());
    viewMoved();
}

void MapCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_view.paint(painter, devicePixelRatioF(), m_hurry.isActive());
    const bool previewing = m_gesture && !m_gesture->preview.isEmpty();
    const QList<Feature> features = previewing ? m_gesture->preview : selection();
    const MapPainter map = m_view.mapPainter();
    if (previewing) {
        painter.setTransform(m_view.transform());
        map.paintFeatures(painter, features);
        painter.resetTransform();
    }

    const MapOverlay overlay(painter, m_view.transform());
    for (const Feature &feature : features)
        overlay.outline(map.outlineOf(feature), formOf(feature) != Form::Line);
    if (!previewing) {
        for (const Grip &grip : grips())
            overlay.grip(grip, false);
        if (m_chosenPoint)
            overlay.grip({Grip::Kind::Point, features.first().points[*m_chosenPoint]}, true);
    }
    if (m_gesture && m_gesture->kind == Gesture::Kind::Lasso)
        overlay.lasso(boundsOf(Points{m_gesture->path.first(), m_gesture->path.last()}));
    if (m_gesture && m_gesture->kind == Gesture::Kind::Draw && usualForm(m_tool.model) == Form::Area) {
        painter.setOpacity(0.35);
        overlay.outline(m_gesture->path, false);
        painter.setOpacity(1);
    }
    if (m_ruler)
        overlay.ruler(*m_ruler, lengthText(m_view.scenario().map, m_ruler->length()));
    if (m_pointingByKeys && hasFocus() && m_selected.isEmpty())
        overlay.crosshair(m_pointer);
}

} // namespace vaward
