#pragma once

#include "model/army/ArmyParts.h"
#include "model/lists/Reading.h"
#include "rules/base/Result.h"

// One typed line, as the army editor and a game's commands read it.

namespace vaward {

/// Some like units, as Army::addUnits takes them.
struct UnitPhrase
{
    /// Its type, name, quality, traits and notes.
    Entry entry;
    int count = 1;
    /// What was guessed, such as a typo's meaning; usually empty.
    QString remark;
};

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

/// Reads "3 levy inf", "Royal Guard - knights (elite)" or "3 knights, 2 bows and a gun" with the words of
/// `army`'s chart and rules. No count means one, and the start of a word is enough. An error says what is
/// unknown.
Result<QList<UnitPhrase>> readUnitPhrases(const QString &text, const Army &army);

/// Returns the entry that holds the new units. It fails only where the army is full.
Result<EntryId> addPhrase(Army &army, UnitPhrase phrase, const AdditionPlace &place);

/// Reads units as readUnitPhrases does, and characters as a pasted list would.
Result<Addition> readAddition(const QString &text, const Army &army, const AdditionPlace &place = {},
                              const Meanings &meanings = {});

} // namespace vaward
