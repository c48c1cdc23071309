#include "model/simulation/Wins.h"

#include <algorithm>
#include <cmath>

namespace vaward {

Wins &Wins::operator+=(const Wins &other)
{
    of.a += other.of.a;
    of.b += other.of.b;
    draws += other.draws;
    return *this;
}

double Wins::share(SideId side) const
{
    return double(of[side]) / std::max(1, battles());
}

double Wins::shareDrawn() const
{
    return double(draws) / std::max(1, battles());
}

double Wins::shareOfDecided(SideId side) const
{
    return decided() == 0 ? 0.5 : double(of[side]) / decided();
}

double Wins::margin() const
{
    constexpr double z = 1.96;
    const double count = battles();
    const double won = share(SideId::A);
    return z * std::sqrt(count * won * (1 - won) + z * z / 4) / (count + z * z);
}

bool Wins::isEven() const
{
    return decided() > draws && shareOfDecided(leader()) <= 0.55;
}

} // namespace vaward
