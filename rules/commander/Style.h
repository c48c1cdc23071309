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

/// As on the command line: "steady".
inline QString styleWord(Style style)
{
    static constexpr std::array words{"cautious", "steady", "bold", "random", "rush"};
    return words[size_t(style)];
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
