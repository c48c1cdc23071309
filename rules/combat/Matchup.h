#pragma once

#include "rules/base/Limits.h"
#include "rules/dice/Dice.h"
#include "rules/set/Mechanic.h"

#include <array>
#include <optional>

// The hot path: nothing here allocates, or knows of strings or Qt.

namespace vaward {

/// The modifiers of one slot, folded.
struct Fold
{
    std::optional<int> set;
    int add = 0;
    double multiply = 1;
    std::optional<int> exactly;
    bool roundsDown = false;

    int appliedTo(int base) const;
    bool operator==(const Fold &) const = default;
};

/// What one unit rolls, and what it does about the hits that it takes.
struct RollTerms
{
    bool strikes = false;
    int chartDice = 0;
    Fold dice;
    Faces faces;
    int score = 0;
    bool keepsBetter = false;
    bool keepsWorse = false;
    int extraDieSides = 0;
    Fold hits;
    int ammunitionOutOn = 0;

    std::array<Faces, limits::savesInTurn> saves{};
    int saveCount = 0;
    bool routsIfBeaten = false;
    bool fallsBack = false;
    bool attachedHitFirst = false;

    bool operator==(const RollTerms &) const = default;
};

/// A value for each of the two units.
template <class T>
struct Both
{
    T attacker{};
    T defender{};

    T &operator[](Role role) { return role == Role::Attacker ? attacker : defender; }
    const T &operator[](Role role) const { return role == Role::Attacker ? attacker : defender; }
    bool operator==(const Both &) const = default;
};

/// A combat with its modifiers folded.
struct Matchup
{
    CombatKind kind = CombatKind::Melee;
    Mechanic mechanic;
    MeleeCourse course;
    Both<RollTerms> rollTerms;
    bool forbidden = false;

    bool operator==(const Matchup &) const = default;
};

enum class Fate : std::uint8_t { Holds, Retreats, Destroyed };

/// A unit before or after a combat.
struct Health
{
    /// The hits that it can still take.
    int left = 0;
    /// The same for its joined character or rear unit.
    int attached = 0;
    Fate fate = Fate::Holds;
    bool outOfAmmunition = false;

    auto operator<=>(const Health &) const = default;
};

struct CombatResult
{
    Both<Health> health;
    /// After saves, and counting those beyond the unit's last.
    Both<int> hitsTaken;
    /// Destroyed for losing rather than by hits.
    Both<bool> routed;
    /// Left on its last point where both would have fallen.
    Both<bool> spared;
};

/// How many dice the unit in `role` rolls to hit.
int diceFor(const Matchup &matchup, const Both<Health> &health, Role role);

/// The hits that still stand when the unit in `role` has rolled its saves.
int afterSaves(int hits, const RollTerms &rollTerms, Role role, Dice &dice);

/// One shot, or one round of melee.
CombatResult fight(const Matchup &matchup, const Both<Health> &before, Dice &dice);

} // namespace vaward
