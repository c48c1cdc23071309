#pragma once

#include "rules/dice/Dice.h"

namespace vaward {

/// Dice that fall the same way for a seed on every machine (SplitMix64, mapped to faces here).
class SeededDice final : public Dice
{
public:
    /// Each `stream` of a seed is a sequence of its own.
    explicit SeededDice(std::uint64_t seed, std::uint64_t stream = 0) : m_state(mixed(seed) ^ mixed(~stream))
    {}

    /// A number from 0 up to, but not including, `bound`.
    int below(int bound)
    {
        m_state += 0x9e3779b97f4a7c15ULL;
        return int((mixed(m_state) >> 32) * std::uint64_t(bound) >> 32);
    }

    int nextFace() { return below(6) + 1; }

protected:
    int answer(const Roll &roll) override
    {
        if (!roll.isPool())
            return nextFace();
        int total = 0;
        for (int die = 0; die < roll.count; ++die)
            total += roll.faces.contains(nextFace()) ? 1 : 0;
        return total;
    }

private:
    static constexpr std::uint64_t mixed(std::uint64_t bits)
    {
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
        return bits ^ bits >> 31;
    }

    std::uint64_t m_state;
};

} // namespace vaward
