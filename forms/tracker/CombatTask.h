#pragma once

#include "forms/tracker/RollTask.h"

namespace vaward {

class OddsBar;

/// A shot or a melee: its kind, the ticks that matter, numbers that the players decide on, and the odds.
class CombatTask : public RollTask
{
public:
    /// The likelier kind of combat, ticked as when these two last met.
    CombatTask(Desk &desk, const PieceCode &attacker, const PieceCode &defender);
    CombatTask(Desk &desk, const Command &command);

    static bool takes(const Command &command);
    static bool canMeet(const GameState &state, const PieceCode &attacker, const PieceCode &defender);

    QList<PieceCode> picked() const override;
    bool pick(const PieceCode &code) override;

protected:
    void addHead(QBoxLayout &page) override;

private:
    CombatKind kind() const;
    PieceCode codeOf(Role role) const;
    /// The number after that word of the unit's; 1 if it has none, and nothing if the word is not there.
    std::optional<int> numberOf(Role role, const QString &word) const;
    /// Puts `replacement`, which may be empty, in the place of that word of the unit's.
    void replaceWord(Role role, const QString &word, const QString &replacement);

    void restart(CombatKind kind, const PieceCode &attacker, const PieceCode &defender);
    void addKinds(QBoxLayout &page);
    void addTicks(QBoxLayout &page, Role role);
    void toggleOverrides();
    QWidget *makeOverrides();
    void presentOdds();

    /// Kept while a mistyped face leaves the preview without one.
    std::optional<CombatPreview> m_combat;
    std::optional<Combat> m_oddsShown;
    /// Made when first wanted.
    QWidget *m_overrides = nullptr;
    OddsBar *m_odds;
};

} // namespace vaward
