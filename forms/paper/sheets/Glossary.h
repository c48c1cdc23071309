#pragma once

#include "forms/paper/layout/Section.h"
#include "forms/paper/sheets/Subject.h"

namespace vaward::paper {

/// Its quality, if the army names one, then its traits.
QList<TagId> qualityAndTraitsOf(const Entry &entry);

/// Each quality, trait, rank and ability that the stands have, explained once; their spells too, if wanted.
Section glossaryOf(const Stands &stands, const DistanceStyle &distances, bool withSpells);

} // namespace vaward::paper
