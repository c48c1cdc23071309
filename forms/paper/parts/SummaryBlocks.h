#pragma once

#include "forms/paper/layout/Paragraph.h"
#include "rules/summary/Summary.h"

// Summaries of rules, set alike on the quick reference and on cards.

namespace vaward::paper {

/// How closely a summary is set.
struct SummaryStyle
{
    double points = smallestPoints;
    /// Above and below each row.
    double padding = 0.3;
    QRgb colour = ink::black;
};

/// `heading`, a line, and `aside` at the right, or below where there is no room.
Block ruledHeading(const Text &heading, const Text &aside, double width, QRgb colour = ink::black);

/// Subjects at the left and bold effects at the right, with their dice.
Block rowsBlock(const QList<SummaryRow> &rows, double width, const SummaryStyle &style);
Block tableBlock(const SummaryTable &table, double width, const SummaryStyle &style);

/// A line each: the emblem, the bold lead and the text.
Block remindersBlock(const QList<Reminder> &reminders, double width, const SummaryStyle &style);

/// A panel for each band, with its dice over its result, and the modifiers below. It has no heading.
Block bandsBlock(const RollSummary &roll, double width, const SummaryStyle &style);

} // namespace vaward::paper
