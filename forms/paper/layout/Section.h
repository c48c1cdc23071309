#pragma once

#include "forms/paper/layout/Flow.h"

namespace vaward::paper {

/// A paragraph that may open with bold words.
struct Note
{
    QString lead;
    QString text;
    /// It hangs from this, such as a number.
    QString marker;
    /// The lead is grey instead of bold.
    bool quiet = false;

    bool operator==(const Note &) const = default;
};

/// Words under a heading, before they are given a size.
struct Section
{
    QString heading;
    QList<Note> notes;
    /// It stays in one column where it can.
    bool whole = false;

    /// Leaves out a note that says nothing, or that is there already.
    void add(const Note &note);
    void addText(const QString &text) { add({{}, text}); }
    void addPoint(const QString &lead, const QString &text) { add({lead, text, "•"}); }
};

/// Sections with no notes are left out.
Flow flowOf(const QList<Section> &sections, double width, double points);

} // namespace vaward::paper
