#pragma once

#include "forms/paper/layout/TickBoxes.h"

namespace vaward::paper {

enum class CardSize { Poker, Tarot, Index };

QSizeF sizeOf(CardSize size);

/// What a card says, before it is laid out.
struct Card
{
    struct Boxes
    {
        int count = 0;
        int crossed = 0;
    };

    /// Shown large, over its caption: the boxes where there are any, otherwise the value.
    struct Statistic
    {
        QString caption;
        QString value;
        Boxes boxes;
    };

    /// A bold name, with boxes or a remark at its right, and a text below.
    struct Item
    {
        QString name;
        QString text;
        Boxes boxes;
        QString remark;
        QList<Tally> tallies;
    };

    QString title;
    QString subtitle;
    /// In the top right corner: "AC2".
    QString code;
    QRgb colour = ink::black;
    QImage portrait;
    QList<Statistic> statistics;
    QList<Item> items;
    /// Small print at the end.
    QStringList notes;
    /// A rule that the reference sheet has too. It is left out rather than take a further card.
    QString reminder;
    /// The size of its text where there is room.
    double points = 9.5;
    /// On its back: whose it is, and what kind of card.
    QString owner;
    QString kind;
};

/// Its text shrinks to smallestPoints, and then goes on to further cards. They have no outline.
QList<Block> facesOf(const Card &card, CardSize size);
Block backOf(const Card &card, CardSize size);

} // namespace vaward::paper
