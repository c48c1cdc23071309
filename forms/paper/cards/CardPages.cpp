#include "forms/paper/cards/CardPages.h"

namespace vaward::paper {
namespace {

/// Printers reach to a quarter of an inch from the edge.
constexpr double cardMargin = 7;
constexpr double footerMargin = 10;
constexpr double cutMarkGap = 0.8;
constexpr double cutMarkLength = 2.2;
constexpr double footerRoom = footerMargin + footerHeight + cutMarkGap + cutMarkLength + 0.2;

/// Where the pieces that are cut out stand on a page.
struct CardGrid
{
    QSizeF paper;
    QSizeF piece;
    int across = 1;
    int down = 1;
    QPointF origin;
    /// There is no room below the cards, so the footer runs up the left edge.
    bool footerAtSide = false;

    int capacity() const { return across * down; }
    QRectF place(int index) const
    {
        const int row = index / across;
        return {origin + QPointF(index % across * piece.width(), row * piece.height()), piece};
    }
};

CardGrid gridOf(const QSizeF &paper, const QSizeF &piece)
{
    CardGrid grid{paper, piece, int((paper.width() - 2 * cardMargin) / piece.width()),
                  int((paper.height() - 2 * cardMargin) / piece.height())};
    grid.origin =
        QPointF(paper.width() - grid.across * piece.width(), paper.height() - grid.down * piece.height()) / 2;
    grid.footerAtSide = grid.origin.y() < footerRoom;
    if (grid.footerAtSide)
        grid.origin.setX(std::max(grid.origin.x(), footerRoom));
    return grid;
}

void addCutMarks(Block &page, const CardGrid &grid, int pieces)
{
    const int across = std::min(pieces, grid.across);
    const int down = (pieces + grid.across - 1) / grid.across;
    const QRectF area(grid.origin, QSizeF(across * grid.piece.width(), down * grid.piece.height()));
    const auto mark = [&](const QPointF &corner, const QPointF &outwards) {
        const QLineF line(corner + outwards * cutMarkGap, corner + outwards * (cutMarkGap + cutMarkLength));
        page.marks.append(PlacedLine{line, {ink::black, 0.15}});
    };
    for (int column = 0; column <= across; ++column) {
        const double x = area.left() + column * grid.piece.width();
        mark({x, area.top()}, {0, -1});
        mark({x, area.bottom()}, {0, 1});
    }
    for (int row = 0; row <= down; ++row) {
        const double y = area.top() + row * grid.piece.height();
        mark({area.left(), y}, {-1, 0});
        mark({area.right(), y}, {1, 0});
    }
}

void addCardFooter(Block &page, const CardGrid &grid, const QString &title, int number, int pages)
{
    const double length = (grid.footerAtSide ? page.height : page.width) - 2 * pageMargin;
    const Block foot = footer(title, number, pages, length, true);
    if (grid.footerAtSide)
        page.place(turnedLeft(foot), {footerMargin, pageMargin});
    else
        page.place(foot, {pageMargin, page.height - footerMargin - footerHeight});
}

Block foldedPiece(Block face, const Block &back)
{
    face.marks.append(PlacedLine{{face.width, 0, face.width, face.height}, {ink::hairline, 0.12, true}});
    face.append(back);
    return face;
}

Block frontPage(const QList<Block> &pieces, const CardGrid &grid)
{
    Block page{grid.paper.width(), grid.paper.height()};
    for (int at = 0; at < pieces.size(); ++at) {
        page.marks.append(PlacedBox{grid.place(at)});
        page.place(pieces[at], grid.place(at).topLeft());
    }
    addCutMarks(page, grid, int(pieces.size()));
    return page;
}

/// With no outlines, which would show on the cards wherever the printer is a little out of register.
Block backPage(const QList<Block> &backs, const CardGrid &grid)
{
    Block page{grid.paper.width(), grid.paper.height()};
    for (int at = 0; at < backs.size(); ++at)
        page.place(backs[at], {page.width - grid.place(at).right(), grid.place(at).top()});
    return page;
}

} // namespace

CardPages cardPages(const QList<LaidCard> &cards, CardSize size, Backs backs, PaperSize paper,
                    const QString &title)
{
    const QSizeF card = sizeOf(size);
    const CardGrid grid =
        gridOf(sizeOf(paper), {card.width() * (backs == Backs::FoldOver ? 2 : 1), card.height()});
    CardPages result;
    QList<Block> pieces;
    QList<Block> reverses;
    for (const LaidCard &each : cards) {
        result.pageOfCard.append(int(pieces.size()) / grid.capacity() * (backs == Backs::Duplex ? 2 : 1));
        for (const Block &face : each.faces) {
            pieces.append(backs == Backs::FoldOver ? foldedPiece(face, each.back) : face);
            reverses.append(each.back);
        }
    }
    const int leaves = (int(pieces.size()) + grid.capacity() - 1) / grid.capacity();
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const int first = leaf * grid.capacity();
        result.pages.append(frontPage(pieces.mid(first, grid.capacity()), grid));
        addCardFooter(result.pages.last(), grid, title, leaf + 1, leaves);
        if (backs == Backs::Duplex)
            result.pages.append(backPage(reverses.mid(first, grid.capacity()), grid));
    }
    return result;
}

} // namespace vaward::paper
