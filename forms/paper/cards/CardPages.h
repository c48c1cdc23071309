#pragma once

#include "forms/paper/cards/Card.h"
#include "forms/paper/layout/PageWriter.h"

namespace vaward::paper {

enum class Backs {
    None,
    /// Beside the face, to be folded behind it.
    FoldOver,
    /// On the next page, for a printer that turns the leaf on its long edge.
    Duplex
};

/// A card that has been laid out. Its back serves for each of its faces.
struct LaidCard
{
    QList<Block> faces;
    Block back;
};

/// Cards on their pages.
struct CardPages
{
    Pages pages;
    /// The page on which each card begins.
    QList<int> pageOfCard;
};

/// Edge to edge, so that one cut parts two cards, with cut marks in the margins.
CardPages cardPages(const QList<LaidCard> &cards, CardSize size, Backs backs, PaperSize paper,
                    const QString &title);

} // namespace vaward::paper
