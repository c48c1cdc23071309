#pragma once

#include "rules/combat/Combat.h"

#include <atomic>

namespace vaward {

enum class Span {
    OneRound,
    /// One unit attacks throughout, where both strike.
    ToFinish,
    /// To a finish as in a game, where each attacks in its own side's turn.
    InTurn
};

/// One way for a combat to end.
struct Outcome
{
    Both<Health> health;
    double chance = 0;
    /// Both hold, and nothing can ever change.
    bool neverEnds = false;
    /// It retreats because a rule makes it fall back, without having lost. A fight to the finish goes on
    /// after that.
    Both<bool> breaksOff;
};

/// The exact chances of a combat.
struct Odds
{
    std::vector<Outcome> outcomes;
    /// Nothing where the fight may never end.
    std::optional<double> meanRounds;

    double chanceOf(Role role, Fate fate) const;
    double meanLeft(Role role) const;
    /// That the enemy is destroyed or retreats, and the unit in `role` does neither. To break off is no
    /// retreat.
    double chanceToWin(Role role) const;
    /// That neither wins: both fall, or both hold.
    double chanceOfNeither() const;
};

/// Bounds the work of working out odds. A step is one way that a round's dice can fall.
struct OddsBudget
{
    /// About a hundredth of a second: enough for the UI thread.
    static constexpr long long quickSteps = 200'000;
    static constexpr long long mostSteps = 400'000'000;

    long long steps = mostSteps;
    /// Set from another thread to give up.
    const std::atomic<bool> *cancelled = nullptr;
};

/// Works out any combat, allowed or not. Fails only when cancelled or over `budget`.
Result<Odds> oddsOf(const Rulebook &rulebook, const Combat &combat, Span span, OddsBudget budget = {});

/// The hits that each unit can expect to take in one round, after saves.
Result<Both<double>> expectedHits(const Rulebook &rulebook, const Combat &combat, OddsBudget budget = {});

/// A row for each attacker and a cell for each defender, to a finish; empty where the rules forbid the
/// attack. `budget` is for the whole table.
using OddsTable = std::vector<std::vector<std::optional<Odds>>>;
Result<OddsTable> oddsTable(const Rulebook &rulebook, CombatKind kind, const QList<Troops> &attackers,
                            const QList<Troops> &defenders, OddsBudget budget = {});

/// A fresh unit of each type.
QList<Troops> everyType(const RuleSet &rules);

} // namespace vaward
