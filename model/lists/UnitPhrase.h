#pragma once

#include "model/lists/Reading.h"
#include "rules/base/Result.h"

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

/// Reads "3 levy inf", "Knights x2" or "Royal Guard - knights (elite)" with the words of `army`'s chart and
/// rules. No count means one, and the start of a word is enough. An error says what is unknown or two-edged.
Result<UnitPhrase> readUnitPhrase(const QString &text, const Army &army);

/// The same for several: "3 knights, 2 bows and a gun".
Result<QList<UnitPhrase>> readUnitPhrases(const QString &text, const Army &army,
                                          const Meanings &meanings = {});

} // namespace vaward
