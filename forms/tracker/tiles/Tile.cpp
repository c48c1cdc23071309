#include "forms/tracker/tiles/Tile.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/emblems/EmblemPainter.h"
#include "forms/tracker/tiles/TileGrid.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace vaward {
namespace {

/// With more boxes than this, the number left is written out as well.
constexpr int boxesReadAtAGlance = 6;

QFont tileFont(int pixels, double scale, QFont::Weight weight = QFont::Normal)
{
    const double growth = scale > 1 ? 1 + (scale - 1) * 0.75 : std::max(0.8, (1 + scale) / 2);
    return bodyFont(qRound(pixels * growth), weight);
}

bool isOutlined(Tile::Mark mark)
{
    return mark != Tile::Mark::None && mark != Tile::Mark::Opponent;
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

void shrinkToFit(QPainter &painter, const QString &text, double width, int smallestPixels)
{
    for (QFont font = painter.font();
         font.pixelSize() > smallestPixels && painter.fontMetrics().horizontalAdvance(text) > width;) {
        font.setPixelSize(font.pixelSize() - 1);
        painter.setFont(font);
    }
}

/// Returns the width used.
double drawElided(QPainter &painter, const QRectF &room, double baseline, const QString &text)
{
    const QString fitting = painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width()));
    painter.drawText(QPointF(room.left(), baseline), fitting);
    return painter.fontMetrics().horizontalAdvance(fitting);
}

} // namespace

Tile::Tile(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
}

void Tile::setFace(const TileFace &face)
{
    if (face == m_face)
        return;
    m_face = face;
    m_hovered.reset();
    named(this, "tile-" + face.code, face.spoken);
    setAccessibleDescription(face.note);
    update();
}

void Tile::setMark(Mark mark)
{
    const Mark before = std::exchange(m_mark, mark);
    if (before == mark)
        return;
    setHovered(std::nullopt);
    if (isOutlined(before) || isOutlined(mark))
        update();
}

Tile::Parts Tile::parts() const
{
    const double scale = tileScale(size());
    const double margin = std::max(2.0, std::floor(5 * scale - 1));
    const QRectF inside = QRectF(rect()).adjusted(std::floor(5 + 4 * scale), margin, -margin - 1, -margin);
    const double titleHeight = std::round(tileFont(14, scale).pixelSize() * 1.2);
    const double noteHeight = std::round(tileFont(11, scale).pixelSize() * 1.25);
    Parts parts{scale, inside, inside.adjusted(-1, titleHeight, 0, 0), {}};
    parts.title.setHeight(titleHeight);

    const bool many = m_face.strength > boxesReadAtAGlance;
    const bool lineToSpare = parts.boxes.height() - noteHeight >= (many ? 16 : 10);
    if (lineToSpare && !(many && m_face.note.isEmpty() && scale < 1.3)) {
        parts.boxes.setBottom(inside.bottom() - noteHeight);
        parts.note = QRectF(inside.left(), parts.boxes.bottom(), inside.width(), noteHeight);
    } else if (!m_face.note.isEmpty()) {
        parts.boxes.setWidth(inside.width() * (many ? 0.8 : 0.56));
        parts.note = QRectF(parts.boxes.topRight(), inside.bottomRight());
    }
    return parts;
}

QList<QRectF> Tile::boxes() const
{
    if (m_face.hitsHidden)
        return {};
    const Parts room = parts();
    return arrangeBoxes(m_face.strength, room.boxes, scaled(17) * std::max(room.scale, 0.85));
}

std::optional<int> Tile::leftAfterClick(QPointF position) const
{
    if ((m_mark != Mark::None && m_mark != Mark::Picked) || m_face.absent)
        return std::nullopt;
    const QList<QRectF> all = boxes();
    for (int box = 0; box < all.size(); ++box) {
        if (all[box].contains(position))
            return box < m_face.left ? box : box + 1;
    }
    return std::nullopt;
}

void Tile::setHovered(std::optional<int> left)
{
    if (std::exchange(m_hovered, left) != left)
        update();
}

void Tile::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_focusShown = false;
    if (const std::optional<int> left = leftAfterClick(event->position()))
        emit hitsMarked(m_face.left - *left);
    else
        emit picked();
}

void Tile::mouseMoveEvent(QMouseEvent *event)
{
    setHovered(leftAfterClick(event->position()));
    setCursor(m_hovered ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void Tile::leaveEvent(QEvent *)
{
    setHovered(std::nullopt);
}

void Tile::contextMenuEvent(QContextMenuEvent *event)
{
    emit menuWanted(event->globalPos());
}

void Tile::focusInEvent(QFocusEvent *event)
{
    m_focusShown = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

void Tile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = m_face.lost || m_face.absent ? faded(m_face.colour, 0.35F) : m_face.colour;
    const Parts room = parts();
    paintFrame(painter, colour);
    paintSign(painter, room, paintTitle(painter, room));
    paintBoxes(painter, colour);
    if (room.note.isValid()) {
        painter.setFont(tileFont(11, room.scale));
        painter.setPen(theme().muted);
        const double baseline = room.note.top() + painter.fontMetrics().ascent();
        if (room.note.width() < scaled(24)) {
            painter.drawText(QPointF(room.note.left(), baseline), m_face.note.left(1));
        } else {
            const QString &text = m_face.note.isEmpty() ? m_face.type : m_face.note;
            shrinkToFit(painter, text, room.note.width(),
                        tileFont(10, std::min(room.scale, 1.3)).pixelSize());
            drawElided(painter, room.note, baseline, text);
        }
    }
}

void Tile::paintFrame(QPainter &painter, const QColor &colour) const
{
    const Theme &colours = theme();
    const bool picked = m_mark == Mark::Picked || m_mark == Mark::Chosen;
    const bool focused = hasFocus() && m_focusShown;
    const QRectF edge = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(edge, 5, 5);
    painter.fillPath(outline, picked || focused ? colours.selection : colours.panel);
    painter.strokePath(outline, QPen(colours.border, 1, m_face.absent ? Qt::DashLine : Qt::SolidLine));
    painter.setClipRect(0, 0, 4, height());
    painter.fillPath(outline, colour);
    painter.setClipping(false);

    painter.setBrush(Qt::NoBrush);
    if (isOutlined(m_mark)) {
        painter.setPen(picked ? QPen(colours.ink, 2) : QPen(colours.ink, 1, Qt::DashLine));
        painter.drawRoundedRect(picked ? edge.adjusted(0.5, 0.5, -0.5, -0.5) : edge, 5, 5);
    }
    if (focused) {
        painter.setPen(QPen(colours.ink, 1, Qt::DotLine));
        painter.drawRoundedRect(edge.adjusted(2, 2, -2, -2), 3, 3);
    }
}

QRectF Tile::paintTitle(QPainter &painter, const Parts &parts) const
{
    const bool dim = m_face.lost || m_face.absent;
    QRectF room = parts.title;
    painter.setPen(dim ? theme().muted : theme().ink);
    painter.setFont(tileFont(14, parts.scale, QFont::Bold));
    const double baseline = std::round(room.top() + painter.font().pixelSize() * 0.95);
    if (m_face.strength > boxesReadAtAGlance && !m_face.hitsHidden && !dim) {
        const QString left = QString::number(m_face.left);
        room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(left) - 2);
        painter.save();
        painter.setPen(m_face.colour);
        painter.drawText(QPointF(room.right() + 1, baseline), left);
        painter.restore();
        room.setRight(room.right() - 3 * parts.scale);
    }
    room.setLeft(room.left() + drawElided(painter, room, baseline, m_face.code)
                 + 3 * std::max(1.0, parts.scale));

    painter.setFont(tileFont(12, parts.scale));
    const auto fits = [&](const QString &text) {
        return painter.fontMetrics().horizontalAdvance(text) <= room.width();
    };
    const QString &name = fits(m_face.name) || m_face.shortName.isEmpty() ? m_face.name : m_face.shortName;
    shrinkToFit(painter, name, room.width(), tileFont(11, std::min(parts.scale, 1.3)).pixelSize());
    const double end = room.left() + drawElided(painter, room, baseline, name);
    if (m_face.lost) {
        const double middle = std::round(baseline - painter.fontMetrics().xHeight() / 2.0) - 0.5;
        painter.drawLine(QPointF(parts.title.left(), middle), QPointF(end, middle));
    }
    room.setLeft(end + 2);
    return room;
}

/// The emblem goes beside the boxes, or else after the name, and gives way to both.
void Tile::paintSign(QPainter &painter, const Parts &parts, const QRectF &afterTitle) const
{
    QRectF room = parts.boxes;
    for (const QRectF &box : boxes())
        room.setLeft(std::max(room.left(), box.right() + 2));
    const double least = scaled(11);
    if (std::min(room.width(), room.height()) < least)
        room = afterTitle;
    const double side = std::min({room.width(), room.height(), scaled(22) * parts.scale});
    if (m_face.emblem && side >= least) {
        paintEmblem(painter, {room.right() - side, room.top(), side, side}, *m_face.emblem,
                    faded(theme().muted, m_face.lost || m_face.absent ? 0.25F : 0.7F));
    }
}

void Tile::paintBoxes(QPainter &painter, const QColor &colour) const
{
    const QList<QRectF> all = boxes();
    const int after = m_hovered.value_or(m_face.left);
    for (int index = 0; index < all.size(); ++index) {
        const double inset = all[index].width() < 12 ? 1 : std::round(all[index].width() / 12) + 0.5;
        const QRectF box = all[index].adjusted(inset, inset, -inset, -inset);
        const bool full = index < m_face.left;
        const bool changing = full != (index < after);
        painter.setPen(colour);
        if (changing)
            painter.setBrush(faded(m_face.colour, 0.3F));
        else
            painter.setBrush(full ? QBrush(colour) : QBrush());
        painter.drawRoundedRect(box, box.width() / 5, box.width() / 5);
        if (changing && full) {
            painter.drawLine(box.topLeft(), box.bottomRight());
            painter.drawLine(box.bottomLeft(), box.topRight());
        }
    }
}

} // namespace vaward
