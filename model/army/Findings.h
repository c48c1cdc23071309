#pragma once

#include "model/army/Army.h"

#include <functional>

namespace vaward {

/// Something irregular in an army. It never blocks.
struct Finding
{
    Level level = Level::Warning;
    /// As in `check --json`: "division-size".
    QString code;
    /// A translated sentence, in a player's words.
    QString message;

    /// The place: one of these, or none for the army as a whole.
    DivisionId division;
    EntryId entry;
    CharacterId character;

    /// Where there is an obvious fix: its name, for a button, and the change.
    QString fixName;
    std::function<void(Army &)> fix;

    /// A few words to stand beside the place, where its mark alone would puzzle: "6 to 12 is usual".
    QString hint;
    /// The character's own ability or spell that wants explaining.
    TagId ability;
    SpellId spell;
};

/// The most serious first.
QList<Finding> findingsOf(const Army &army);

} // namespace vaward
