#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace vaward {

/// The faces of a d6 that succeed: 4+, "3 or less" and "2, 4 or 6" alike.
class Faces
{
public:
    constexpr Faces() = default;

    static constexpr Faces atMost(int face) { return Faces((1U << std::clamp(face, 0, 6)) - 1); }
    static constexpr Faces atLeast(int face) { return Faces(63U & ~atMost(face - 1).m_bits); }

    constexpr Faces with(int face) const { return Faces(m_bits | 1U << (face - 1)); }
    constexpr bool contains(int face) const { return (m_bits >> (face - 1) & 1U) != 0; }
    constexpr int count() const { return std::popcount(m_bits); }
    constexpr bool operator==(const Faces &) const = default;

private:
    constexpr explicit Faces(unsigned bits) : m_bits(bits) {}

    unsigned m_bits = 0;
};

enum class Role : std::uint8_t { Attacker, Defender };

inline constexpr std::array bothRoles{Role::Attacker, Role::Defender};

constexpr Role opposite(Role role)
{
    return role == Role::Attacker ? Role::Defender : Role::Attacker;
}

/// What is asked of the dice: a pool whose successes are counted, or, with no `faces`, one die that is read.
struct Roll
{
    enum class Purpose : std::uint8_t {
        Hit,
        Score,
        ExtraHits,
        Save,
        Ammunition,
        Test,
        Amount,
        Spell,
        RollOff
    };

    Purpose purpose = Purpose::Hit;
    /// Who rolls. Outside a combat or a roll-off it is the attacker.
    Role role = Role::Attacker;
    int count = 1;
    Faces faces;

    constexpr bool isPool() const { return faces.count() > 0; }
    constexpr bool operator==(const Roll &) const = default;
};

/// The one seam between the mechanics and chance: the players' dice, seeded dice, or every path of the odds.
class Dice
{
public:
    virtual ~Dice() = default;

    /// A pool with no dice, or that cannot succeed, is not rolled.
    int successes(Roll::Purpose purpose, Role role, int count, Faces faces)
    {
        return count > 0 && faces.count() > 0 ? answer({purpose, role, count, faces}) : 0;
    }

    int face(Roll::Purpose purpose, Role role = Role::Attacker) { return answer({purpose, role, 1, {}}); }

    /// An even chance that is no die of the players', such as a card.
    virtual bool drawsFirstOfTwo() { return face(Roll::Purpose::RollOff) <= 3; }

protected:
    /// The number of successes for a pool, otherwise the face.
    virtual int answer(const Roll &roll) = 0;
};

} // namespace vaward
