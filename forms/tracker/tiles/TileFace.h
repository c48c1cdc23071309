#pragma once

#include "model/army/Arms.h"

#include <QColor>
#include <QList>
#include <QString>

namespace vaward {

/// All that a tile shows of a unit, or of a character on his own.
struct TileFace
{
    QString code;
    QString name;
    /// Serves where `name` does not fit.
    QString shortName;
    int strength = 0;
    int left = 0;
    /// Who is with it, and its markers.
    QString note;
    /// A leader's role, or what a unit's name does not say, for where there is no note.
    QString type;
    /// "A4 Archers, 2 of 4".
    QString spoken;
    QColor colour;
    bool lost = false;
    /// Not on the table, but not lost.
    bool absent = false;
    bool hitsHidden = false;
    std::optional<Emblem> emblem;

    bool operator==(const TileFace &) const = default;
};

/// The tiles under one heading.
struct TileGroup
{
    QString heading;
    QList<TileFace> tiles;
    std::optional<Arms> arms;
};

} // namespace vaward
