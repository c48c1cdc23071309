#pragma once

#include "model/army/ArmyParts.h"
#include "model/lists/UnitPhrase.h"

namespace vaward {

/// What a line typed in the army editor does to an army.
struct Addition
{
    /// The army with it.
    Army army;
    Parts added;
    /// Each kind of unit and each character, translated, as are the remarks on what was guessed.
    QStringList descriptions;
    QStringList remarks;
};

/// Where typed units and characters go.
struct AdditionPlace
{
    DivisionId division;
    /// Units just like this entry's are added to it.
    EntryId alike;
};

/// Returns the entry that holds the new units. It fails only where the army is full.
Result<EntryId> addPhrase(Army &army, UnitPhrase phrase, const AdditionPlace &place);

/// Reads units as readUnitPhrases does, and a line with a character in it as a pasted list would be read.
Result<Addition> readAddition(const QString &text, const Army &army, const AdditionPlace &place = {},
                              const Meanings &meanings = {});

} // namespace vaward
