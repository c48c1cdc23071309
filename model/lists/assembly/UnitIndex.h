#pragma once

#include "model/lists/words/Vocabulary.h"

#include <QHash>

namespace vaward::lists {

/// Finds the unit that a character is said to be with.
class UnitIndex
{
public:
    /// `typed` has, for some entries, the keys of the words that the player listed them by.
    UnitIndex(const Army &army, const QHash<EntryId, QStringList> &typed, const Vocabulary &vocabulary);

    /// From now on, to be with him is to be with his unit.
    void addCompanion(const Character &character);

    /// The first unit of that name, or else listed by that word, or else of that type; one of `division`
    /// before the rest. None where nothing fits, or where another word for a type fits several entries.
    UnitNumber find(const QString &name, DivisionId division) const;

private:
    enum class Match { Name, Word, Type, Companion };

    static QString keyFor(Match match, DivisionId division, const QString &text);
    void add(Match match, DivisionId division, const QString &text, UnitNumber unit);

    const Vocabulary &m_vocabulary;
    QHash<QString, UnitNumber> m_units;
    QHash<TypeId, int> m_entriesOfType;
};

} // namespace vaward::lists
