#pragma once

#include <QString>

#include <array>
#include <optional>

namespace vaward {

/// How a commander fights. The last two are yardsticks, against which the first three are measured.
enum class Style {
    Cautious,
    Steady,
    Bold,
    /// Any lawful order.
    Random,
    /// Each unit goes by the shortest way at the nearest enemy, and shoots or attacks when it can.
    Rush
};

inline constexpr std::array playingStyles{Style::Cautious, Style::Steady, Style::Bold};
inline constexpr std::array allStyles{Style::Cautious, Style::Steady, Style::Bold, Style::Random,
                                      Style::Rush};

/// What a style comes to.
struct Temper
{
    /// The least edge at which it attacks when it need not.
    double leastEdge = 0;
    /// The turns that it waits for the enemy, beyond those that the enemy needs to come.
    int patience = 0;
    /// The inches that a unit may get ahead of its division.
    double lead = 0;
};

constexpr Temper temperOf(Style style)
{
    if (style == Style::Cautious)
        return {.leastEdge = 0.52, .patience = 3, .lead = 0};
    if (style == Style::Bold)
        return {.leastEdge = 0.34, .patience = -1, .lead = 3.5};
    return {.leastEdge = 0.46, .patience = 1, .lead = 1.5};
}

/// As on the command line and in saved games.
inline constexpr std::array styleWords{"cautious", "steady", "bold", "random", "rush"};

inline QString styleWord(Style style)
{
    return styleWords[size_t(style)];
}

inline std::optional<Style> styleNamed(const QString &word)
{
    for (const Style style : allStyles) {
        if (word.compare(styleWord(style), Qt::CaseInsensitive) == 0)
            return style;
    }
    return std::nullopt;
}

} // namespace vaward
