#pragma once

#include "model/scenario/Sides.h"

#include <QStringList>

namespace vaward {

class GameSession;

/// Headings over rows of plain text.
struct ReportTable
{
    QStringList headings;
    QList<QStringList> rows;
};

/// One side's morale at the start, and after each turn.
struct MoraleLine
{
    QString name;
    /// As Side::colour.
    QString colour;
    QList<int> values;
};

/// Both sides' morale through the game.
struct MoraleChart
{
    /// What the values count.
    QString measure;
    /// "Start", "1", "2".
    QStringList turns;
    std::array<MoraleLine, 2> lines;

    /// At least 1.
    int highest() const;
    ReportTable asTable() const;
};

/// A heading, and whichever of the rest it has, in this order.
struct ReportSection
{
    QString heading;
    /// It belongs to the last section that is not one.
    bool minor = false;
    QStringList paragraphs;
    std::optional<MoraleChart> chart;
    std::optional<ReportTable> table;
    QStringList items;
};

/// The story of a game in plain text, which the window, HTML, Markdown and PDF all show.
struct BattleReport
{
    QString title;
    QString subtitle;
    QString result;
    QList<ReportSection> sections;
};

/// Of the steps that are in force.
BattleReport reportOf(const GameSession &session);

} // namespace vaward
