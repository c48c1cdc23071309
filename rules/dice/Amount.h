#pragma once

#include "rules/dice/Dice.h"

#include <QString>

#include <optional>

namespace vaward {

/// A number that may be rolled, such as 2, d3 or 2d6−1. A d2 or d3 is a d6 divided and rounded up.
struct Amount
{
    int dice = 0;
    int sides = 6;
    int plus = 0;

    static std::optional<Amount> parse(const QString &text);
    QString text() const;

    int roll(Dice &source, Role role = Role::Attacker) const;
    int lowest() const { return dice + plus; }
    int highest() const { return dice * sides + plus; }
    bool isNothing() const { return dice == 0 && plus == 0; }
    bool operator==(const Amount &) const = default;
};

/// A d6's `face` read as a die with fewer `sides`.
constexpr int asSmallerDie(int face, int sides)
{
    return (face * sides + 5) / 6;
}

} // namespace vaward
