#pragma once

#include "forms/tracker/tiles/TileFace.h"

#include <QWidget>

namespace vaward {

/// One unit. A click on a full box marks the hits down to it, on an empty one rubs them out up to it, and
/// anywhere else picks the unit.
class Tile : public QWidget
{
    Q_OBJECT

public:
    /// An offered tile is waiting to be picked, and a chosen one is offered and picked. An opponent looks
    /// like any other, and may be picked to fight. The boxes of all three pick them too.
    enum class Mark { None, Opponent, Picked, Offered, Chosen };

    explicit Tile(QWidget *parent);

    const TileFace &face() const { return m_face; }
    void setFace(const TileFace &face);
    void setMark(Mark mark);
    Mark mark() const { return m_mark; }

    /// One for each point of strength; none where the hits are hidden.
    QList<QRectF> boxes() const;

signals:
    void picked();
    /// Below zero to rub hits out.
    void hitsMarked(int hits);
    void menuWanted(const QPoint &globalPosition);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    struct Parts
    {
        double scale;
        QRectF title;
        QRectF boxes;
        QRectF note;
    };

    Parts parts() const;
    /// What the unit would have left after a click at `position`.
    std::optional<int> leftAfterClick(QPointF position) const;
    void setHovered(std::optional<int> left);
    void paintFrame(QPainter &painter, const QColor &colour) const;
    /// Returns the room that is left on its line.
    QRectF paintTitle(QPainter &painter, const Parts &parts) const;
    void paintSign(QPainter &painter, const Parts &parts, const QRectF &afterTitle) const;
    void paintBoxes(QPainter &painter, const QColor &colour) const;

    TileFace m_face;
    Mark m_mark = Mark::None;
    std::optional<int> m_hovered;
    bool m_focusShown = false;
};

} // namespace vaward
