#pragma once

#include "rules/dice/Dice.h"

#include <vector>

namespace vaward {

/// Walks every way that the dice can fall. Run a mechanic with it, read chance(), and repeat while advance().
class PathDice final : public Dice
{
public:
    /// Of the path just taken.
    double chance() const { return m_path.empty() ? 1 : m_path.back().chance; }

    /// False once every path has been taken; it is then ready for another mechanic.
    bool advance();

protected:
    int answer(const Roll &roll) override;

private:
    struct Choice
    {
        Roll roll;
        int value;
        /// Of the path up to and including this choice.
        double chance;
    };

    std::vector<Choice> m_path;
    std::size_t m_depth = 0;
};

} // namespace vaward
