#pragma once

#include "model/lists/TroopParts.h"

namespace vaward::lists {

/// An unknown word, and the known one that it is taken for.
struct Slip
{
    QString typed;
    QString meant;
    /// It is cut short, not mistyped.
    bool isStart = false;

    /// `text` with the word put right, in the player's letter case.
    QString mend(QString text) const;
};

/// Puts known words for slips, and says which. It is warier where the words are `readable` as they stand.
QList<Slip> correctSlips(QList<TroopPart> &parts, const Vocabulary &vocabulary, int shortestStart,
                         bool readable);

} // namespace vaward::lists
