#include "rules/odds/OddsText.h"

#include "rules/base/Tr.h"

#include <QLocale>

#include <cmath>

namespace vaward {

QString percentText(double chance, int decimals)
{
    constexpr double roundingError = 1e-12;
    const double step = std::pow(10.0, -decimals);
    const double percent = chance * 100;
    const auto text = [&](double number) {
        return Tr::tr("%1%").arg(QLocale().toString(number, 'f', decimals));
    };
    if (chance > 0 && percent < step / 2)
        return '<' + text(step);
    if (chance < 1 - roundingError && percent >= 100 - step / 2)
        return '>' + text(100 - step);
    return text(percent);
}

QString lengthText(const Odds &odds)
{
    if (odds.meanRounds)
        return Tr::tr("Lasts %1 rounds on average.").arg(QLocale().toString(*odds.meanRounds, 'f', 1));
    double endless = 0;
    for (const Outcome &outcome : odds.outcomes)
        endless += outcome.neverEnds ? outcome.chance : 0;
    return Tr::tr("The chance that it never ends is %1.").arg(percentText(endless));
}

QList<double> chancesOfLeft(const Odds &odds, Role role, int most)
{
    QList<double> chances(most + 1);
    for (const Outcome &outcome : odds.outcomes)
        chances[std::clamp(outcome.health[role].left, 0, most)] += outcome.chance;
    return chances;
}

} // namespace vaward
