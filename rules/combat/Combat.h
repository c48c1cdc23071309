#pragma once

#include "rules/combat/Rulebook.h"

namespace vaward {

/// Numbers that the players have decided on, in place of the rules'.
struct Override
{
    std::optional<int> dice;
    std::optional<int> target;
    /// For a die that is read as hits: what is added to it.
    std::optional<int> score;
    bool operator==(const Override &) const = default;
};

/// One melee or shot between two kinds of troops, outside any battle.
struct Combat
{
    CombatKind kind = CombatKind::Melee;
    Both<Troops> troops;
    Both<Override> overrides;
    bool operator==(const Combat &) const = default;
};

Both<Fighter> fightersOf(const Rulebook &rulebook, const Combat &combat);
Matchup overridden(Matchup matchup, const Both<Override> &overrides);
Matchup matchupOf(const Rulebook &rulebook, const Combat &combat, QList<Applied> *trace = nullptr);

/// Why the rules do not allow it, as a sentence; nothing if they do.
std::optional<Message> objectionTo(const Rulebook &rulebook, const Combat &combat);
/// "Artillery may not attack: …", for the row that forbids it; with no row, for want of a range.
Message forbiddenText(CombatKind kind, const UnitType &attacker, const Modifier *row);

/// Fights it whether or not the rules allow it.
CombatResult resolve(const Rulebook &rulebook, const Combat &combat, Dice &dice);

/// The situation tags that are worth offering for the unit in `role`: those ticked, and those that could
/// matter.
QList<TagId> situationsThatMatter(const Rulebook &rulebook, const Combat &combat, Role role);

/// "holds", "retreats" or "destroyed", as in JSON.
QString fateId(Fate fate);

} // namespace vaward
