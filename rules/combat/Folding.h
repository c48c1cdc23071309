#pragma once

#include "rules/combat/Rulebook.h"

namespace vaward {

void addTo(Fold &fold, Operation operation, double value);

/// Whether a change to `slot` of the unit in `role` can have any bearing on this kind of combat.
bool bearsOn(const Matchup &matchup, Role role, Slot slot);

/// Gathers the modifiers of one combat, and turns them into each unit's RollTerms.
class Folding
{
public:
    Folding(const RuleSet &rules, CombatKind kind);

    /// Returns whether it has any bearing.
    bool take(const Applied &applied);
    Matchup finish(const Both<Fighter> &fighters);

private:
    /// The number that one unit's dice need. Its own rows and the enemy's both change it.
    struct Need
    {
        const Modifier *set = nullptr;
        const Modifier *exactly = nullptr;
        const Modifier *faces = nullptr;
        int add = 0;
    };

    void changeNeed(Role striker, const Applied &applied, int sign);
    void takeSave(const Applied &applied);
    Faces facesOf(Role role, const Both<Fighter> &fighters) const;

    Matchup m_matchup;
    Both<Need> m_need;
    Both<bool> m_usesFlank;
    Both<Fold> m_score;
    Both<std::array<int, limits::savesInTurn>> m_saves;
    Both<int> m_saveChange;
};

/// The target number before any modifier, for the unit in `role`.
int printedTarget(const Matchup &matchup, const Both<Fighter> &fighters, Role role,
                  const Both<bool> &usesFlank);

Faces facesFor(const Mechanic &mechanic, int target);

} // namespace vaward
