#pragma once

#include "forms/map/Grips.h"

#include <QTransform>

class QPainter;

namespace vaward {

/// What the editor paints over a map. It takes places in inches, and paints in pixels.
class MapOverlay
{
public:
    MapOverlay(QPainter &painter, const QTransform &transform);

    void outline(const Points &path, bool closed) const;
    void grip(const Grip &grip, bool chosen) const;
    void lasso(const QRectF &box) const;
    void crosshair(QPointF place) const;
    void ruler(const QLineF &line, const QString &length) const;

private:
    QPainter &m_painter;
    QTransform m_transform;
};

} // namespace vaward
