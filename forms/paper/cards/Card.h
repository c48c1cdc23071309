#pragma once

#include "forms/paper/layout/Table.h"
#include "forms/paper/layout/TickBoxes.h"
#include "model/army/Arms.h"
#include "rules/summary/Summary.h"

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

    /// The hit boxes of one unit.
    struct HitTrack
    {
        QString name;
        Boxes boxes;
        QString status;
        QList<Tally> tallies;
    };

    /// A trait, ability or spell: a name, with boxes or a remark at its right, and a text.
    struct Item
    {
        QString name;
        QString text;
        Boxes boxes;
        QString remark;
        /// It stands for `text` where that keeps the card to one face.
        QString brief;
    };

    /// Rules under a heading.
    struct Part
    {
        QString heading;
        QString aside;
        std::variant<QList<SummaryRow>, QList<Reminder>, RollSummary, Table> content;
        /// It is a shorter form of the part before it, for when that has no room.
        bool isFallback = false;
    };

    /// Whom it is dealt to.
    struct Foot
    {
        Arms arms;
        /// Or the army, for what is in no division.
        QString division;
        /// A line to write on where it is empty.
        QString player;
        /// "AC2", "B9–12".
        QString code;
    };

    QString title;
    QString subtitle;
    QRgb colour = ink::black;
    bool inColour = true;

    /// The head shows the picture, or else the arms, or else the emblem.
    QImage picture;
    std::optional<Arms> arms;
    Emblem emblem = Emblem::Sword;
    /// Its head and text are centred, around a large emblem.
    bool isSpell = false;

    QList<Statistic> statistics;
    QList<HitTrack> tracks;
    QList<Item> items;
    /// They are always printed.
    QList<Part> parts;
    /// Each is printed if there is room for it, in this order. The quick reference has the same rules.
    QList<Part> extras;
    Foot foot;

    /// On its back: whose it is, and what kind of card.
    QString owner;
    Arms ownersArms;
    QString kind;
};

/// Its text shrinks to smallestPoints, and then goes on to further cards. They have no outline.
QList<Block> facesOf(const Card &card, CardSize size);

Block backOf(const Card &card, CardSize size);

} // namespace vaward::paper
