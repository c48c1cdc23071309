#pragma once

#include "rules/set/Terms.h"

#include <optional>

namespace vaward {

/// Who won some battles, by any grade of victory. Every share is zero while there are none.
struct Wins
{
    BySide<int> of;
    int draws = 0;

    void add(std::optional<SideId> winner) { ++(winner ? of[*winner] : draws); }
    Wins &operator+=(const Wins &other);

    int decided() const { return of.a + of.b; }
    int battles() const { return decided() + draws; }
    double share(SideId side) const;
    double shareDrawn() const;
    /// A half where none was decided.
    double shareOfDecided(SideId side) const;
    /// Half of the 95% interval (Wilson's) of A's share.
    double margin() const;
    /// A where they are level.
    SideId leader() const { return of.b > of.a ? SideId::B : SideId::A; }
    /// Most battles are decided, and neither side takes more than 55% of those.
    bool isEven() const;

    bool operator==(const Wins &) const = default;
};

} // namespace vaward
