#pragma once

#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// A stretch of a description: what stands between dashes or commas, or in brackets or quotation marks.
struct TroopPart
{
    Tokens tokens;
    bool bracketed = false;
    bool quoted = false;

    QString text() const { return textOf(tokens); }
};

/// A bracket before a dash belongs to the name. What follows "with", "in" and the like counts as bracketed.
QList<TroopPart> troopParts(const Tokens &tokens, const Vocabulary &vocabulary);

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

/// Puts known words for slips, and says which.
QList<Slip> correctSlips(QList<TroopPart> &parts, const Vocabulary &vocabulary);

/// The words for the type where they say more than its name does, as "huscarls" and unlike "inf"; or nothing.
QString synonymIn(const Tokens &words, const UnitType &type, const Vocabulary &vocabulary);

} // namespace vaward::lists
