#include "forms/map/MapOverlay.h"

#include "forms/common/Theme.h"
#include "model/scenario/Curves.h"

#include <QPainter>

namespace vaward {
namespace {

// The map is pale in either theme, so these do not change with it.
const QColor accent(0x1668d8);
const QColor rulerInk(0x22211d);

} // namespace

MapOverlay::MapOverlay(QPainter &painter, const QTransform &transform)
    : m_painter(painter), m_transform(transform)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

void MapOverlay::outline(const Points &path, bool closed) const
{
    const QPolygonF line = m_transform.map(QPolygonF(closed ? path + path.mid(0, 1) : path));
    for (const QPen &pen : {QPen(QColor(255, 255, 255, 190), 3.5), QPen(accent, 1.5)}) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(line);
    }
}

void MapOverlay::grip(const Grip &grip, bool chosen) const
{
    const QPointF at = m_transform.map(grip.place);
    const double radius = scaled(4);
    m_painter.setPen(QPen(accent, 1.5));
    m_painter.setBrush(chosen ? accent : Qt::white);
    if (grip.kind == Grip::Kind::Point) {
        m_painter.drawEllipse(at, radius * (chosen ? 1.4 : 1), radius * (chosen ? 1.4 : 1));
    } else if (grip.kind == Grip::Kind::Turn) {
        m_painter.drawEllipse(at, 2 * radius, 2 * radius);
        m_painter.drawArc(QRectF(at - QPointF(radius, radius), QSizeF(2, 2) * radius), 60 * 16, 280 * 16);
        m_painter.drawPolyline(QPolygonF({at + QPointF(0.2, -1.4) * radius, at + QPointF(0.7, -0.75) * radius,
                                          at + QPointF(0, -0.35) * radius}));
    } else {
        m_painter.drawRect(QRectF(at - QPointF(radius, radius) * 0.9, QSizeF(1.8, 1.8) * radius));
    }
}

void MapOverlay::lasso(const QRectF &box) const
{
    m_painter.setPen(QPen(accent, 1, Qt::DashLine));
    m_painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), 28));
    m_painter.drawRect(m_transform.mapRect(box));
}

void MapOverlay::crosshair(QPointF place) const
{
    const double arm = scaled(9) / m_transform.m11();
    outline({place - QPointF(arm, 0), place + QPointF(arm, 0)}, false);
    outline({place - QPointF(0, arm), place + QPointF(0, arm)}, false);
}

void MapOverlay::ruler(const QLineF &line, const QString &length) const
{
    const QLineF shown = m_transform.map(line);
    const QPointF tick = leftOf(unitVector(shown.p2() - shown.p1())) * 6;
    for (const QPen &pen : {QPen(Qt::white, 4), QPen(rulerInk, 1.6)}) {
        m_painter.setPen(pen);
        m_painter.drawLines(QList<QLineF>{
            shown, {shown.p1() - tick, shown.p1() + tick}, {shown.p2() - tick, shown.p2() + tick}});
    }
    m_painter.setFont(bodyFont(13, QFont::DemiBold));
    QRectF tag({}, QSizeF(m_painter.fontMetrics().size(0, length)) + QSizeF(14, 6));
    tag.moveCenter(shown.center()
                   + (shown.length() < 3 * tag.width() ? QPointF(0, -tag.height()) : QPointF()));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(rulerInk);
    m_painter.drawRoundedRect(tag, 5, 5);
    m_painter.setPen(Qt::white);
    m_painter.drawText(tag, Qt::AlignCenter, length);
}

} // namespace vaward
