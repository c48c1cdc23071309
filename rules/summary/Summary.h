#pragma once

#include "rules/dice/Dice.h"
#include "rules/emblems/Emblem.h"

// Rules in the few words that a quick reference or a card has room for. All is translated, and made from the
// rules' data.

namespace vaward {

/// After what rests on one of Vaward's rulings, and after what a player's version of the rules has changed.
inline const QString rulingMark = "†";
inline const QString houseMark = "‡";

/// "Going uphill" and "−1".
struct SummaryRow
{
    QString subject;
    QString effect;
    /// The faces that the effect speaks of, to be drawn beside it.
    Faces faces;
};

/// Rows that change the same thing.
struct SummaryTable
{
    QString heading;
    /// What holds for all the rows: "stays 2–6".
    QString aside;
    QList<SummaryRow> rows;
};

/// A name and a line about it.
struct Reminder
{
    QString lead;
    QString text;
    std::optional<Emblem> emblem;
};

/// One die, read on bands.
struct RollSummary
{
    struct Band
    {
        /// None where only a modifier reaches the band, and `scores` must say it.
        Faces faces;
        QString scores;
        QString result;
    };

    QString name;
    /// When it is rolled.
    QString occasion;
    /// The lowest first.
    QList<Band> bands;
    /// "Knights or guards +1".
    QStringList modifiers;
};

} // namespace vaward
