#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// An army that is being put together from the clauses of a list.
class ArmyDraft
{
public:
    /// The vocabulary gives the rules and the army's own parts, and must outlive the draft.
    explicit ArmyDraft(const Vocabulary &vocabulary) : m_vocabulary(&vocabulary), m_army(vocabulary.army()) {}

    /// A character as he stands in the army, and what had to be guessed.
    struct Added
    {
        Character character;
        QStringList doubts;
    };

    const Army &army() const { return m_army; }
    int unitCount() const { return m_units; }
    bool isEmpty() const
    {
        return m_army.entries.isEmpty() && m_characters.isEmpty() && m_army.divisions.isEmpty();
    }
    bool hasCharacters() const { return !m_characters.isEmpty(); }
    /// A keyword opened it, so it is an army even with nothing in it.
    bool isStated() const { return m_stated; }
    bool hasDivision(const QString &name) const { return m_divisions.contains(name.toCaseFolded()); }

    void name(const Heading &heading);
    void addNote(const QString &text);
    /// Goes back to a division of that name, unless the heading is stated.
    void enterDivision(const Heading &heading, int line);
    DivisionId division() const { return m_division; }
    /// Goes back to an earlier division, or to none.
    void returnTo(DivisionId division) { m_division = division; }
    Result<> addUnits(const Units &units);
    Added addCharacter(CharacterDraft draft);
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

    /// He is only "the general" or "hero".
    bool isUnnamed(const Character &character) const;
    /// The character of a heading who is named once more beside his unit; usually null.
    CharacterDraft *namedAgain(const CharacterDraft &draft);
    void findUnits();
    void enlist(const CharacterDraft &draft);
    void check(const Claim &claim);

    const Vocabulary *m_vocabulary;
    Army m_army;
    QHash<EntryId, QStringList> m_typeWords;
    bool m_stated = false;
    int m_units = 0;
    UnitNumber m_highest;
    QSet<UnitNumber> m_numbers;
    DivisionId m_division;
    QHash<QString, DivisionId> m_divisions;
    QHash<DivisionId, int> m_divisionUnits;
    QList<CharacterDraft> m_characters;
    QHash<QString, CharacterId> m_commanders;
    QHash<QString, CharacterId> m_named;
    CharacterId m_general;
    QList<Claim> m_claims;
    QList<ListFinding> m_findings;
};

} // namespace vaward::lists
