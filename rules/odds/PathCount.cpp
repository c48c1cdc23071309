#include "rules/odds/PathCount.h"

#include "rules/dice/SeededDice.h"

namespace vaward {
namespace {

/// Gives each possible answer equally often, and multiplies up the number of answers.
class ProbingDice final : public Dice
{
public:
    explicit ProbingDice(SeededDice &source) : m_source(source) {}

    double paths() const { return m_paths; }

protected:
    int answer(const Roll &roll) override
    {
        if (roll.faces.count() == 6)
            return roll.count;
        const int answers = roll.isPool() ? roll.count + 1 : 6;
        m_paths *= answers;
        return m_source.below(answers) + (roll.isPool() ? 0 : 1);
    }

private:
    SeededDice &m_source;
    double m_paths = 1;
};

} // namespace

double estimatedPaths(const Matchup &matchup, const Both<Health> &health, bool anyState)
{
    constexpr int probes = 4000;
    SeededDice source(1);
    double sum = 0;
    for (int probe = 0; probe < probes; ++probe) {
        Both<Health> start = health;
        for (const Role role : bothRoles) {
            if (anyState)
                start[role].left = source.below(health[role].left) + 1;
        }
        ProbingDice dice(source);
        fight(matchup, start, dice);
        sum += dice.paths();
    }
    return sum / probes;
}

} // namespace vaward
