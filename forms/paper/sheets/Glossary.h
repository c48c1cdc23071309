#pragma once

#include "forms/paper/layout/Section.h"
#include "forms/paper/sheets/PackSource.h"

namespace vaward::paper {

/// Its quality, if the army names one, then its traits.
QList<TagId> qualityAndTraitsOf(const Entry &entry);

/// Each quality, trait, rank and ability that the pieces have, explained once; their spells too, if wanted.
Section glossaryOf(const PrintedPieces &pieces, const DistanceStyle &distances, bool withSpells);

} // namespace vaward::paper
