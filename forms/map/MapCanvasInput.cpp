#include "forms/common/Theme.h"
#include "forms/map/MapCanvas.h"
#include "model/scenario/Curves.h"
#include "rules/base/Tr.h"

#include <QMouseEvent>

#include <cmath>

namespace vaward {
namespace {

constexpr int gripPixels = 7;
/// A hand shakes by this much without meaning anything.
constexpr int shakePixels = 4;

QString dragName(Grip::Kind kind)
{
    if (kind == Grip::Kind::Body)
        return Tr::tr("Move", "on the map");
    return kind == Grip::Kind::Turn ? Tr::tr("Rotate") : Tr::tr("Reshape");
}

Qt::CursorShape cursorFor(const Grip &grip)
{
    if (grip.kind != Grip::Kind::Box)
        return Qt::PointingHandCursor;
    const bool across = grip.edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    if (!across || !grip.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return grip.edges.testFlag(Qt::LeftEdge) == grip.edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                                 : Qt::SizeBDiagCursor;
}

std::optional<QPointF> directionOf(int key)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    return directions.contains(key) ? std::optional(directions.value(key)) : std::nullopt;
}

} // namespace

const Feature *MapCanvas::featureAt(QPointF place) const
{
    const MapPainter map = m_view.mapPainter();
    for (const Feature *feature : map.topmostFirst()) {
        if (map.isOn(*feature, place, 3 * m_view.pixel()))
            return feature;
    }
    return nullptr;
}

std::optional<Grip> MapCanvas::gripAt(QPointF place) const
{
    std::optional<Grip> nearest;
    double least = scaled(gripPixels) * m_view.pixel();
    // Something small is all grips, and must still be movable by its middle.
    if (m_selected.size() == 1)
        least = std::min(least, lengthOf(boundsOf(selection()).center() - place));
    for (const Grip &grip : grips()) {
        if (const double distance = lengthOf(grip.place - place); distance <= least) {
            least = distance;
            nearest = grip;
        }
    }
    return nearest;
}

bool MapCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        m_pointingByKeys = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    return QWidget::event(event);
}

void MapCanvas::mousePressEvent(QMouseEvent *event)
{
    if (m_gesture)
        return abandonGesture();
    m_pointer = m_view.placeAt(event->position());
    m_pointingByKeys = false;
    if (event->button() == Qt::MiddleButton) {
        m_gesture = {Gesture::Kind::Pan, {event->position()}};
    } else if (event->button() != Qt::LeftButton) {
        const Feature *feature = featureAt(m_pointer);
        if (feature && !m_selected.contains(feature->id) && m_tool.mode == MapTool::Mode::Select)
            select({feature->id});
    } else if (m_tool.mode == MapTool::Mode::Select) {
        beginSelecting(m_pointer, event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    } else {
        m_gesture = {m_tool.mode == MapTool::Mode::Draw ? Gesture::Kind::Draw : Gesture::Kind::Measure,
                     {m_pointer}};
        m_ruler.reset();
    }
    update();
}

void MapCanvas::beginSelecting(QPointF place, bool adding)
{
    if (const std::optional<Grip> grip = gripAt(place); grip && !adding) {
        m_gesture = {Gesture::Kind::Drag, {place}, *grip};
        return;
    }
    const Feature *feature = featureAt(place);
    QList<FeatureId> chosen = m_selected;
    if (!adding && (!feature || !chosen.contains(feature->id)))
        chosen.clear();
    if (feature && !chosen.contains(feature->id))
        chosen.append(feature->id);
    else if (feature && adding)
        chosen.removeAll(feature->id);
    select(chosen);
    m_gesture = {feature && !adding ? Gesture::Kind::Drag : Gesture::Kind::Lasso, {place}};
}

void MapCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_gesture && m_gesture->kind == Gesture::Kind::Pan) {
        m_view.pan(event->position() - std::exchange(m_gesture->path.last(), event->position()));
        return viewMoved();
    }
    // Nothing can be dragged out of sight.
    m_pointer = m_view.placeAt({std::clamp<double>(event->position().x(), 0, width()),
                                std::clamp<double>(event->position().y(), 0, height())});
    if (std::exchange(m_pointingByKeys, false))
        update();
    if (m_gesture) {
        m_gesture->path.append(m_pointer);
        carryOn(*m_gesture, event->modifiers());
        update();
    } else if (m_tool.mode == MapTool::Mode::Select) {
        showCursorFor(m_pointer);
    }
    emit readoutChanged();
}

void MapCanvas::showCursorFor(QPointF place)
{
    if (const std::optional<Grip> grip = gripAt(place))
        setCursor(cursorFor(*grip));
    else
        setCursor(featureAt(place) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void MapCanvas::carryOn(Gesture &gesture, Qt::KeyboardModifiers modifiers)
{
    const double shake = shakePixels * m_view.pixel();
    const QPointF from = gesture.path.first();
    const QPointF to = gesture.path.last();
    if (gesture.kind == Gesture::Kind::Measure) {
        m_ruler = QLineF(snap()(from), snap()(to));
    } else if (gesture.kind == Gesture::Kind::Draw) {
        const bool straight = modifiers.testFlag(Qt::ShiftModifier);
        Feature model = m_tool.model;
        model.angular = straight && usualForm(model) == Form::Line;
        gesture.preview = {
            sketched(m_view.scenario(), model, straight ? Points{from, to} : gesture.path, shake, snap())};
    } else if (gesture.kind == Gesture::Kind::Drag
               && (!gesture.preview.isEmpty() || lengthOf(to - from) > shake)) {
        if (gesture.preview.isEmpty())
            m_view.lift({m_selected.begin(), m_selected.end()});
        gesture.preview = dragged(selection(), gesture.grip, to - from, snap());
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_gesture)
        return;
    if (m_gesture->kind == Gesture::Kind::Draw)
        carryOn(*m_gesture, event->modifiers());
    // What was dragged stays lifted until it is in its new place, so that only that place is repainted.
    const Gesture gesture = *m_gesture;
    m_gesture.reset();
    finish(gesture, event->modifiers());
    abandonGesture();
    emit readoutChanged();
}

void MapCanvas::finish(const Gesture &gesture, Qt::KeyboardModifiers modifiers)
{
    if (gesture.kind == Gesture::Kind::Draw) {
        add(gesture.preview.first(), modifiers.testFlag(Qt::ControlModifier));
    } else if (gesture.kind == Gesture::Kind::Drag) {
        put(dragName(gesture.grip.kind), gesture.preview);
    } else if (gesture.kind == Gesture::Kind::Lasso) {
        const QRectF box = boundsOf(Points{gesture.path.first(), gesture.path.last()});
        QList<FeatureId> chosen = m_selected;
        for (const Feature &feature : m_view.scenario().map.features) {
            if (std::ranges::all_of(feature.points, [&](QPointF point) { return box.contains(point); }))
                chosen.append(feature.id);
        }
        select(chosen);
    }
}

void MapCanvas::abandonGesture()
{
    m_gesture.reset();
    m_view.lift({});
    update();
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QList<Feature> features = selection();
    if (event->button() != Qt::LeftButton || features.size() != 1)
        return mousePressEvent(event);
    const QPointF place = m_view.placeAt(event->position());
    const Feature reshaped = withPointToggled(features.first(), place, scaled(gripPixels) * m_view.pixel());
    if (reshaped != features.first())
        put(Tr::tr("Reshape"), {reshaped});
    else
        emit detailsWanted();
}

void MapCanvas::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_view.zoomTo(zoom() * std::pow(1.2, turn.y() / 120.0), event->position());
    else
        m_view.pan(QPointF(event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn) / 2);
    viewMoved();
}

void MapCanvas::keyPressEvent(QKeyEvent *event)
{
    if (const std::optional<QPointF> direction = directionOf(event->key()))
        pressArrow(*direction, event->modifiers());
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pressEnter();
    else if (event->key() != Qt::Key_Escape || !pressEscape())
        return QWidget::keyPressEvent(event);
    update();
    emit readoutChanged();
}

void MapCanvas::pressArrow(QPointF direction, Qt::KeyboardModifiers modifiers)
{
    const BattleMap &map = m_view.scenario().map;
    const QPointF step = direction * snapStep(map) * (modifiers.testFlag(Qt::ShiftModifier) ? 6 : 1);
    QList<Feature> features = selection();
    if (features.isEmpty()) {
        const QPointF place = Snap{tableOf(map), 0, snapStep(map)}(m_pointer + step);
        m_pointer = {std::clamp(place.x(), 0.0, map.widthInches),
                     std::clamp(place.y(), 0.0, map.depthInches)};
        m_pointingByKeys = true;
        m_view.reveal(m_pointer);
        if (m_ruler)
            m_ruler->setP2(m_pointer);
        return;
    }
    Grip grip;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        grip.kind = Grip::Kind::Box;
        for (Feature &feature : features)
            feature = grown(feature, {step.x(), -step.y()});
    } else {
        if (m_chosenPoint)
            grip = {Grip::Kind::Point, features.first().points[*m_chosenPoint], *m_chosenPoint};
        features = dragged(features, grip, step, {});
    }
    m_view.reveal(boundsOf(features).center());
    put(dragName(grip.kind), features,
        QString("nudge %1 %2").arg(m_selected.first().value()).arg(int(grip.kind)));
}

void MapCanvas::pressEnter()
{
    if (m_tool.mode == MapTool::Mode::Draw)
        add(placed(m_view.scenario(), m_tool.model, m_pointer), false);
    else if (m_tool.mode == MapTool::Mode::Ruler)
        m_ruler = QLineF(m_pointer, m_pointer);
    else if (!m_selected.isEmpty())
        emit detailsWanted();
    else if (const Feature *feature = featureAt(m_pointer))
        select({feature->id});
}

bool MapCanvas::pressEscape()
{
    if (m_gesture)
        abandonGesture();
    else if (m_tool.mode != MapTool::Mode::Select)
        setTool({});
    else if (!m_selected.isEmpty())
        select({});
    else
        return false;
    return true;
}

} // namespace vaward
