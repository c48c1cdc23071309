#pragma once

#include "model/army/Army.h"

namespace vaward {

/// A division and what is listed under it. It points into the army.
struct OutlineGroup
{
    /// Null for what stands outside every division.
    const Division *division = nullptr;
    /// The division's commander first.
    QList<const Character *> characters;
    QList<const Entry *> entries;
    int units = 0;
};

/// The army in the order in which it is always listed: first whatever stands outside every division, if
/// anything does, then each division. Every entry and character is there once; a commander is under his
/// command.
QList<OutlineGroup> outlineOf(const Army &army);
QList<OutlineGroup> outlineOf(const Army &&) = delete;

} // namespace vaward
