#include "tests/support/MapPointer.h"

#include "forms/map/MapCanvas.h"
#include "tests/support/Gui.h"

namespace vaward {

void MapPointer::press(QPointF place, Qt::KeyboardModifiers keys) const
{
    QTest::mousePress(&m_canvas, Qt::LeftButton, keys, m_canvas.positionOf(place).toPoint());
}

void MapPointer::move(QPointF place, Qt::KeyboardModifiers keys) const
{
    const QPointF position = m_canvas.positionOf(place).toPoint();
    QMouseEvent event(QEvent::MouseMove, position, m_canvas.mapToGlobal(position), Qt::NoButton,
                      Qt::LeftButton, keys);
    QApplication::sendEvent(&m_canvas, &event);
}

void MapPointer::release(QPointF place, Qt::KeyboardModifiers keys) const
{
    QTest::mouseRelease(&m_canvas, Qt::LeftButton, keys, m_canvas.positionOf(place).toPoint());
    gui::settle();
}

void MapPointer::click(QPointF place, Qt::KeyboardModifiers keys) const
{
    press(place, keys);
    release(place, keys);
}

void MapPointer::doubleClick(QPointF place) const
{
    QTest::mouseDClick(&m_canvas, Qt::LeftButton, {}, m_canvas.positionOf(place).toPoint());
    release(place);
}

void MapPointer::drag(const QList<QPointF> &places, Qt::KeyboardModifiers keys) const
{
    constexpr int steps = 6;
    press(places.first(), keys);
    for (qsizetype leg = 1; leg < places.size(); ++leg) {
        for (int step = 1; step <= steps; ++step)
            move(places[leg - 1] + (places[leg] - places[leg - 1]) * step / steps, keys);
    }
    release(places.last(), keys);
}

} // namespace vaward
