#pragma once

#include <array>

// The words that a scenario and the engine share.

namespace vaward {

enum class SideId { A, B };
inline constexpr std::array bothSides{SideId::A, SideId::B};

constexpr SideId enemyOf(SideId side)
{
    return side == SideId::A ? SideId::B : SideId::A;
}

/// A value for each side.
template <class T>
struct BySide
{
    T a{};
    T b{};

    T &operator[](SideId side) { return side == SideId::A ? a : b; }
    const T &operator[](SideId side) const { return side == SideId::A ? a : b; }
    bool operator==(const BySide &) const = default;
};

enum class Edge { North, East, South, West };

/// When reinforcements come.
enum class ArrivalRule {
    OnTurn,
    /// From their turn, a die each turn, on a target number or more.
    OnRoll,
    WhenHostSays
};

/// A way to win.
enum class Goal {
    BreakEnemy,
    /// All of some objectives, at the end.
    HoldObjectives,
    /// At the end.
    MostPoints,
    /// So many units, off one edge.
    ExitUnits,
    /// Unbroken at the end.
    Survive,
    /// As the players judge it.
    Judged
};

/// Of a victory, the best first.
enum class Grade { Major, Minor, Moral };

} // namespace vaward
