#include "rules/odds/Chain.h"

#include "rules/base/Tr.h"
#include "rules/odds/PathCount.h"

namespace vaward {
namespace {

/// Bounds the memory of one round.
constexpr std::size_t mostBranches = 4'000'000;
/// After this much work the rest is estimated, so that a refusal comes early.
constexpr long long stepsBeforeEstimate = 2'000'000;

template <class T>
Both<T> swapped(const Both<T> &both)
{
    return {both.defender, both.attacker};
}

/// Hits are taken in a fixed order, so this tells a unit's states apart.
std::size_t pointsOf(const Health &health)
{
    return std::size_t(health.left) + std::size_t(health.attached);
}

} // namespace

Chain::Chain(const Rulebook &rulebook, CombatKind kind, const Both<Fighter> &fighters,
             const Both<Override> &overrides, OddsBudget &budget)
    : m_rulebook(rulebook), m_kind(kind), m_fighters(fighters), m_overrides(overrides), m_budget(budget),
      m_start{fighters.attacker.health, fighters.defender.health},
      m_alternating(kind == CombatKind::Melee && !rulebook.rules().course.bothStrike)
{
    for (const Role role : bothRoles)
        m_start[role].left = std::max(0, m_start[role].left);
}

const Matchup &Chain::matchupFor(Strike strike, const Both<Health> &health)
{
    const auto [entry, isNew] =
        m_matchups.try_emplace({strike, health.attacker.attached, health.defender.attached});
    if (isNew) {
        Both<Fighter> fighters;
        for (const Role role : bothRoles) {
            fighters[role] = m_rulebook.withAttached(m_fighters[role], health[role].attached);
            if (m_kind == CombatKind::Melee && strike >= Attackers)
                fighters[role] = m_rulebook.withoutFleetingTags(fighters[role]);
        }
        const bool turned = strike == DefendersFirst || strike == Defenders;
        entry->second = overridden(m_rulebook.matchup(m_kind, turned ? swapped(fighters) : fighters),
                                   turned ? swapped(m_overrides) : m_overrides);
        // In a fight to the finish, which alone has states, a unit that breaks off comes again.
        for (const Role role : bothRoles)
            entry->second.rollTerms[role].fallsBack &= m_states.empty();
    }
    return entry->second;
}

template <class Visit>
void Chain::forEachResult(Strike strike, const Both<Health> &health, Visit visit)
{
    if (m_stopped)
        return;
    const Matchup &matchup = matchupFor(strike, health);
    const bool turned = strike == DefendersFirst || strike == Defenders;
    const Both<Health> before = turned ? swapped(health) : health;
    do {
        CombatResult result = fight(matchup, before, m_dice);
        if (turned)
            result.health = swapped(result.health);
        visit(result, m_dice.chance());
        if (++m_steps == stepsBeforeEstimate && wouldExceedBudget(matchup, before))
            m_tooLarge = true;
        m_stopped = --m_budget.steps < 0 || m_tooLarge
                    || (m_budget.cancelled && m_budget.cancelled->load(std::memory_order_relaxed));
    } while (!m_stopped && m_dice.advance());
}

void Chain::play(Strike strike, const Both<Health> &health, Round &round)
{
    round.changes.clear();
    round.chanceOfChange = 0;
    forEachResult(strike, health, [&](const CombatResult &result, double chance) {
        if (result.health == health && !isOver(health))
            return;
        round.chanceOfChange += chance;
        // Like results lie close together on the walk; joining them keeps the list short.
        const auto recent = round.changes.end() - std::min<std::ptrdiff_t>(std::ssize(round.changes), 2);
        const auto same = std::ranges::find(recent, round.changes.end(), result.health, &Branch::health);
        if (same != round.changes.end())
            same->chance += chance;
        else
            round.changes.push_back({result.health, chance});
        if (round.changes.size() > mostBranches)
            m_tooLarge = true;
    });
}

void Chain::spread(const Round &round, double visits, Strike next)
{
    m_meanRounds += visits;
    for (const auto &[health, chance] : round.changes) {
        if (isOver(health)) {
            Outcome &outcome = m_outcomes[{health.attacker, health.defender}];
            outcome.health = health;
            outcome.chance += visits * chance;
        } else {
            State &state = stateAt(health);
            state.health = health;
            state.chanceOfStrike[next] += visits * chance;
        }
    }
}

void Chain::leave(State &state)
{
    std::array<double, 4> &chance = state.chanceOfStrike;
    for (const Strike first : {AttackersFirst, DefendersFirst}) {
        if (chance[first] == 0)
            continue;
        // Where both strike, the first round was the first strike of each.
        const Strike second = m_rulebook.rules().course.bothStrike ? Defenders : DefendersFirst;
        const Strike next = first == AttackersFirst && m_alternating ? second : Attackers;
        play(first, state.health, m_rounds.attacker);
        spread(m_rounds.attacker, chance[first], next);
        if (const double stays = 1 - m_rounds.attacker.chanceOfChange; stays > 1e-14)
            chance[next] += chance[first] * stays;
    }
    if (chance[Attackers] == 0 && chance[Defenders] == 0)
        return;

    play(Attackers, state.health, m_rounds.attacker);
    if (m_alternating)
        play(Defenders, state.health, m_rounds.defender);
    const double byAttacker = m_rounds.attacker.chanceOfChange;
    const double byDefender = m_rounds.defender.chanceOfChange;
    const double byEither = byAttacker + byDefender - byAttacker * byDefender;
    if (byEither == 0) {
        m_outcomes[{state.health.attacker, state.health.defender}] = {
            state.health, chance[Attackers] + chance[Defenders], true};
        m_mayNeverEnd = true;
        return;
    }
    const double attacks = (chance[Attackers] + chance[Defenders] * (1 - byDefender)) / byEither;
    spread(m_rounds.attacker, attacks, m_alternating ? Defenders : Attackers);
    if (m_alternating)
        spread(m_rounds.defender, chance[Defenders] + attacks * std::max(0.0, 1 - byAttacker), Attackers);
}

Chain::State &Chain::stateAt(const Both<Health> &health)
{
    return m_states[pointsOf(health.attacker) * (pointsOf(m_start.defender) + 1) + pointsOf(health.defender)];
}

/// Takes the states still to come to be reached as often as those passed so far.
bool Chain::wouldExceedBudget(const Matchup &matchup, const Both<Health> &health) const
{
    double steps = estimatedPaths(matchup, health, false);
    if (m_passed > 0) {
        const double states = double(m_states.size() - m_passed) * double(m_reached) / double(m_passed);
        steps += states * (m_alternating ? 2 : 1) * estimatedPaths(matchup, m_start, true);
    }
    return steps > double(m_budget.steps);
}

bool Chain::isOver(const Both<Health> &health) const
{
    return health.attacker.fate != Fate::Holds || health.defender.fate != Fate::Holds
           || (m_kind == CombatKind::Shooting && health.attacker.outOfAmmunition);
}

Result<Odds> Chain::oneRound()
{
    forEachResult(AttackersFirst, m_start, [this](const CombatResult &result, double chance) {
        Outcome &outcome = m_outcomes[{result.health.attacker, result.health.defender}];
        outcome.health = result.health;
        outcome.chance += chance;
        for (const Role role : bothRoles) {
            const bool lost = result.hitsTaken[role] > result.hitsTaken[opposite(role)];
            outcome.breaksOff[role] = result.health[role].fate == Fate::Retreats
                                      && !(lost && m_rulebook.rules().course.loserRetreats);
        }
    });
    m_meanRounds = 1;
    return finished();
}

Result<Odds> Chain::toFinish()
{
    if (m_start.attacker.left == 0 || m_start.defender.left == 0)
        return oneRound();
    m_states.resize((pointsOf(m_start.attacker) + 1) * (pointsOf(m_start.defender) + 1));
    m_states.back() = {m_start, {1, 0, 0, 0}};
    for (auto state = m_states.rbegin(); state != m_states.rend() && !m_stopped; ++state) {
        leave(*state);
        ++m_passed;
        m_reached += state->health.attacker.left > 0 ? 1U : 0U;
    }
    return finished();
}

Result<Odds> Chain::inTurn()
{
    // A unit that may not attack goes on defending.
    m_alternating |= m_kind == CombatKind::Melee && !matchupFor(Defenders, m_start).forbidden;
    return toFinish();
}

Result<Both<double>> Chain::expectedHits()
{
    Both<double> hits;
    forEachResult(AttackersFirst, m_start, [&](const CombatResult &result, double chance) {
        hits.attacker += chance * result.hitsTaken.attacker;
        hits.defender += chance * result.hitsTaken.defender;
    });
    return finished().map([&](const Odds &) { return hits; });
}

Result<Odds> Chain::finished() const
{
    if (m_stopped && (m_budget.steps < 0 || m_tooLarge))
        return failure(
            Tr::tr("These odds are past the limit: there are too many ways for the dice to fall."));
    if (m_stopped)
        return failure(Tr::tr("Cancelled."));
    Odds odds;
    for (const auto &entry : m_outcomes) {
        if (entry.second.chance > 0)
            odds.outcomes.push_back(entry.second);
    }
    if (!m_mayNeverEnd)
        odds.meanRounds = m_meanRounds;
    return odds;
}

} // namespace vaward
