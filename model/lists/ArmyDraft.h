#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// An army that is being put together from the clauses of a list.
class ArmyDraft
{
public:
    /// `base` gives the rules and the army's own parts.
    explicit ArmyDraft(Army base) : m_army(std::move(base)) {}

    const Army &army() const { return m_army; }
    int unitCount() const { return m_units; }
    bool isEmpty() const
    {
        return m_army.entries.isEmpty() && m_characters.isEmpty() && m_army.divisions.isEmpty();
    }
    /// A keyword opened it, so it is an army even with nothing in it.
    bool isStated() const { return m_stated; }
    bool hasDivision(const QString &name) const { return m_divisions.contains(name.toCaseFolded()); }

    void name(const Heading &heading);
    void addNote(const QString &text);
    /// Goes back to a division of that name, unless the heading is stated.
    void enterDivision(const Heading &heading, int line);
    void leaveDivision() { m_division = {}; }
    Result<> addUnits(const Units &units);
    /// Returns what had to be guessed.
    QStringList addCharacter(CharacterDraft draft);
    void addTally(const Tally &tally, int line);
    void addFinding(Level level, const QString &code, const QString &message);

    /// Links the characters, checks the totals, and adds the army and its findings to `reading`.
    void finish(Reading &reading, const QString &untitled);

private:
    /// A total that the list gives. It may be of the whole army, or of the division that it stands in.
    struct Claim
    {
        Tally tally;
        int line = 0;
        DivisionId division;
        bool ofDivisionOnly = false;
        int unitsSoFar = 0;
    };

    void link(const CharacterDraft &draft, const QHash<QString, UnitNumber> &unitsByName);
    void check(const Claim &claim);

    Army m_army;
    bool m_stated = false;
    int m_units = 0;
    UnitNumber m_highest;
    QSet<UnitNumber> m_numbers;
    DivisionId m_division;
    QHash<QString, DivisionId> m_divisions;
    QHash<DivisionId, int> m_divisionUnits;
    QList<CharacterDraft> m_characters;
    QHash<QString, CharacterId> m_commanders;
    bool m_hasGeneral = false;
    QList<Claim> m_claims;
    QList<ListFinding> m_findings;
};

} // namespace vaward::lists
