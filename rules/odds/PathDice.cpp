#include "rules/odds/PathDice.h"

namespace vaward {

int PathDice::answer(const Roll &roll)
{
    if (m_depth == m_path.size()) {
        Choice first{roll, 0, chance()};
        const int misses = 6 - roll.faces.count();
        if (!roll.isPool()) {
            first.value = 1;
            first.chance /= 6;
        } else if (misses == 0) {
            first.value = roll.count;
        } else {
            for (int die = 0; die < roll.count; ++die)
                first.chance *= misses / 6.0;
        }
        m_path.push_back(first);
    }
    return m_path[m_depth++].value;
}

bool PathDice::advance()
{
    m_depth = 0;
    for (; !m_path.empty(); m_path.pop_back()) {
        auto &[roll, value, weight] = m_path.back();
        if (value == (roll.isPool() ? roll.count : 6))
            continue;
        // The next term of the binomial distribution.
        if (const int good = roll.faces.count(); good > 0)
            weight *= double((roll.count - value) * good) / ((value + 1) * (6 - good));
        ++value;
        return true;
    }
    return false;
}

} // namespace vaward
