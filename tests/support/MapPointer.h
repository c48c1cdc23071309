#pragma once

#include <QList>
#include <QPointF>

namespace vaward {

class MapCanvas;

/// The mouse on a map. Places are in inches on the table.
class MapPointer
{
public:
    explicit MapPointer(MapCanvas &canvas) : m_canvas(canvas) {}

    void press(QPointF place, Qt::KeyboardModifiers keys = {}) const;
    /// With the button down.
    void move(QPointF place, Qt::KeyboardModifiers keys = {}) const;
    void release(QPointF place, Qt::KeyboardModifiers keys = {}) const;

    void click(QPointF place, Qt::KeyboardModifiers keys = {}) const;
    void doubleClick(QPointF place) const;
    /// Through each place in turn, in short steps.
    void drag(const QList<QPointF> &places, Qt::KeyboardModifiers keys = {}) const;

private:
    MapCanvas &m_canvas;
};

} // namespace vaward
