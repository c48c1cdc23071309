#pragma once

#include "rules/odds/Odds.h"
#include "rules/odds/PathDice.h"

#include <map>

namespace vaward {

/// A fight as a Markov chain. Hits only ever mount, so each state is visited once, the strongest first; the
/// rounds in which nothing happens are summed as a geometric series.
class Chain
{
public:
    /// Spends from `budget`, which must outlive it.
    Chain(const Rulebook &rulebook, CombatKind kind, const Both<Fighter> &fighters,
          const Both<Override> &overrides, OddsBudget &budget);

    Result<Odds> oneRound();
    Result<Odds> toFinish();
    Result<Odds> inTurn();
    Result<Both<double>> expectedHits();

private:
    /// Which strike comes next. Fleeting tags count in the first two. Where both roll at once, only the
    /// attacker's are used.
    enum Strike : std::size_t { AttackersFirst, DefendersFirst, Attackers, Defenders };

    struct State
    {
        Both<Health> health;
        std::array<double, 4> chanceOfStrike{};
    };
    struct Branch
    {
        Both<Health> health;
        double chance;
    };
    struct Round
    {
        std::vector<Branch> changes;
        double chanceOfChange = 0;
    };

    const Matchup &matchupFor(Strike strike, const Both<Health> &health);
    template <class Visit>
    void forEachResult(Strike strike, const Both<Health> &health, Visit visit);
    void play(Strike strike, const Both<Health> &health, Round &round);
    void spread(const Round &round, double visits, Strike next);
    void leave(State &state);
    State &stateAt(const Both<Health> &health);
    bool wouldExceedBudget(const Matchup &matchup, const Both<Health> &health) const;
    bool isOver(const Both<Health> &health) const;
    Result<Odds> finished() const;

    const Rulebook &m_rulebook;
    CombatKind m_kind;
    Both<Fighter> m_fighters;
    Both<Override> m_overrides;
    OddsBudget &m_budget;
    Both<Health> m_start;
    bool m_alternating;

    PathDice m_dice;
    std::map<std::tuple<Strike, int, int>, Matchup> m_matchups;
    std::vector<State> m_states;
    Both<Round> m_rounds;
    std::map<std::pair<Health, Health>, Outcome> m_outcomes;
    long long m_steps = 0;
    /// Of m_states: how many the walk has passed, and how many of those the fight can reach.
    std::size_t m_passed = 0;
    std::size_t m_reached = 0;
    double m_meanRounds = 0;
    bool m_mayNeverEnd = false;
    bool m_tooLarge = false;
    bool m_stopped = false;
};

} // namespace vaward
