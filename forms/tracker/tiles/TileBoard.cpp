#include "forms/tracker/tiles/TileBoard.h"

#include "forms/common/Theme.h"
#include "forms/emblems/ArmsPainter.h"

#include <QKeyEvent>
#include <QPainter>

namespace vaward {

/// What the tiles lie on. It writes the headings, after their arms.
class TileBoard::Sheet : public QWidget
{
public:
    QStringList headings;
    QList<std::optional<Arms>> arms;
    QList<QRect> places;

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QPainter painter(this);
        painter.setPen(theme().muted);
        for (int index = 0; index < std::min(places.size(), headings.size()); ++index) {
            QRect room = places[index].adjusted(0, 0, 0, -3);
            if (!room.intersects(event->rect()))
                continue;
            const QString text = headings[index].toUpper();
            const bool ownLine = room.width() == width();
            painter.setFont(bodyFont(ownLine ? 11 : 9, QFont::DemiBold));
            if (const std::optional<Arms> shield = arms.value(index); shield && !text.isEmpty()) {
                const int side = std::min(room.height(), scaled(15));
                paintArms(painter,
                          QRect(room.left(), ownLine ? room.bottom() - side + 1 : room.top(), side, side),
                          *shield);
                room.setLeft(room.left() + side + scaled(3));
            }
            if (ownLine) {
                painter.drawText(room, Qt::AlignBottom,
                                 painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
            } else {
                painter.drawText(room, Qt::AlignTop | Qt::TextWordWrap, text);
            }
        }
    }
};

TileBoard::TileBoard(QWidget *parent) : QScrollArea(parent), m_sheet(new Sheet)
{
    m_sheet->setProperty("role", "scrolled");
    viewport()->setProperty("role", "scrolled");
    setWidget(m_sheet);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

Tile *TileBoard::addTile()
{
    auto *tile = new Tile(m_sheet);
    if (m_tiles.isEmpty())
        tile->setFocusPolicy(Qt::StrongFocus);
    // The code is copied, since the tile's face changes while the signal is handled.
    connect(tile, &Tile::picked, this, [this, tile] { emit picked(QString(tile->face().code)); });
    connect(tile, &Tile::hitsMarked, this,
            [this, tile](int hits) { emit hitsMarked(QString(tile->face().code), hits); });
    connect(tile, &Tile::menuWanted, this,
            [this, tile](const QPoint &position) { emit menuWanted(QString(tile->face().code), position); });
    m_tiles.append(tile);
    tile->show();
    return tile;
}

void TileBoard::present(const QList<TileGroup> &groups)
{
    QList<TileGrid::Group> shape;
    QStringList headings;
    QList<std::optional<Arms>> arms;
    int used = 0;
    for (const TileGroup &group : groups) {
        shape.append({int(group.tiles.size()), !group.heading.isEmpty()});
        headings.append(group.heading);
        arms.append(group.arms);
        for (const TileFace &face : group.tiles) {
            (used < m_tiles.size() ? m_tiles[used] : addTile())->setFace(face);
            ++used;
        }
    }
    while (m_tiles.size() > used) {
        Tile *spare = m_tiles.takeLast();
        if (spare->hasFocus() && !m_tiles.isEmpty())
            m_tiles.last()->setFocus();
        spare->setObjectName({});
        spare->hide();
        spare->deleteLater();
    }
    if (m_sheet->headings != headings || m_sheet->arms != arms) {
        m_sheet->headings = headings;
        m_sheet->arms = arms;
        m_sheet->update();
    }
    if (std::exchange(m_shape, shape) != shape)
        arrange();
}

void TileBoard::match(const TileBoard &rival)
{
    if (std::exchange(m_rivalShape, rival.m_shape) != rival.m_shape)
        arrange();
}

void TileBoard::arrange()
{
    const TileGrid grid = arrangeTiles(m_shape, m_rivalShape, viewport()->size());
    for (int index = 0; index < m_tiles.size(); ++index)
        m_tiles[index]->setGeometry(grid.tiles[index]);
    m_sheet->places = grid.headings;
    m_sheet->resize(viewport()->width(), std::max(grid.height, viewport()->height()));
    m_sheet->update();
}

void TileBoard::focusTile(Tile *tile)
{
    tile->setFocus(Qt::TabFocusReason);
    ensureWidgetVisible(tile, 0, 0);
}

void TileBoard::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

void TileBoard::keyPressEvent(QKeyEvent *event)
{
    // The arrow keys move between the tiles of both boards, which is the page's business.
    event->ignore();
}

Tile *neighbourOf(const Tile *from, QPoint direction, const QList<Tile *> &tiles)
{
    const auto centreOf = [](const Tile *tile) { return tile->mapTo(tile->window(), tile->rect().center()); };
    const QPoint start = centreOf(from);
    Tile *nearest = nullptr;
    int shortest = std::numeric_limits<int>::max();
    for (Tile *tile : tiles) {
        const QPoint offset = centreOf(tile) - start;
        const int ahead = QPoint::dotProduct(offset, direction);
        const int aside = std::abs(QPoint::dotProduct(offset, direction.transposed()));
        const bool sideways = direction.x() != 0;
        if (ahead <= 0 || (!sideways && tile->parent() != from->parent()))
            continue;
        const int distance = sideways ? ahead + 4 * aside : 8 * ahead + aside;
        if (distance < shortest) {
            shortest = distance;
            nearest = tile;
        }
    }
    return nearest;
}

} // namespace vaward
