#include "model/simulation/FairnessText.h"

#include "model/game/state/PieceWords.h"
#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <cmath>

namespace vaward {
namespace {

/// With fewer battles, a word such as "nearly every game" would be a guess.
constexpr int fewestForAVerdict = 10;

/// For a leader who takes more than 55% of the decided battles.
QString advantageText(const QString &leader, const Wins &wins)
{
    using Fraction = std::pair<int, int>;
    static constexpr std::array<Fraction, 7> fractions{
        {{3, 5}, {2, 3}, {3, 4}, {4, 5}, {6, 7}, {9, 10}, {19, 20}}};
    const bool oftenDrawn = wins.shareDrawn() >= 0.1;
    const double share = oftenDrawn ? wins.shareOfDecided(wins.leader()) : wins.share(wins.leader());
    if (share < 0.575)
        return Tr::tr("A slight edge for %1").arg(leader);
    if (share > 0.975) {
        return (oftenDrawn ? Tr::tr("%1 would win nearly every decided game")
                           : Tr::tr("%1 would win nearly every game"))
            .arg(leader);
    }
    const Fraction nearest = std::ranges::min(fractions, {}, [share](const Fraction &each) {
        return std::abs(double(each.first) / each.second - share);
    });
    return (oftenDrawn ? Tr::tr("%1 would win about %2 decided games in %3")
                       : Tr::tr("%1 would win about %2 games in %3"))
        .arg(leader, QString::number(nearest.first), QString::number(nearest.second));
}

QString heldText(const GameState &game, const Ending &ending)
{
    QStringList names;
    for (const ObjectiveIndex objective : game.setup().victory[size_t(ending.condition)].objectives)
        names.append(game.scenario().objectives[qsizetype(objective.place())].name);
    return Tr::tr("%1 holds %2").arg(QString(letterOf(*ending.winner)), joinedWithAnd(names));
}

} // namespace

QString fairnessHeadline(const GameState &game, const Wins &wins)
{
    if (wins.battles() < fewestForAVerdict)
        return Tr::tr("Too few battles to tell");
    if (wins.draws >= wins.decided())
        return Tr::tr("Most games are drawn");
    return wins.isEven() ? Tr::tr("An even fight")
                         : advantageText(sideName(game, wins.leader()).shown(), wins);
}

QString changedFairnessText(const Wins &before, const Wins &after)
{
    if (after.draws >= after.decided())
        return Tr::tr("Most games are drawn");
    if (after.isEven())
        return Tr::tr("About even");
    const QString advantage = advantageText(letterOf(after.leader()), after);
    return after.leader() == before.leader() ? advantage : Tr::tr("It tips over: %1").arg(advantage);
}

QString noProposalText(const Wins &wins)
{
    return wins.isEven() ? Tr::tr("It is even already, and needs no change.")
                         : Tr::tr("None of the changes that were tried made it more even.");
}

QString winsText(const Wins &wins)
{
    return Tr::tr("A %1, B %2, drawn %3")
        .arg(percentText(wins.share(SideId::A)), percentText(wins.share(SideId::B)),
             percentText(wins.shareDrawn()));
}

QString marginText(const Wins &wins)
{
    return Tr::tr("give or take %n point(s)", nullptr, std::max(1, int(std::lround(100 * wins.margin()))));
}

QString fairnessSummary(const GameState &game, const Wins &wins)
{
    return Tr::tr("%1. Of %Ln simulated battle(s): %2, %3.", nullptr, wins.battles())
        .arg(fairnessHeadline(game, wins), winsText(wins), marginText(wins));
}

QString endingText(const GameState &game, const Ending &ending)
{
    using enum Ending::Kind;
    const SideId side = ending.winner.value_or(SideId::A);
    const QChar winner = letterOf(side);
    const QChar loser = letterOf(enemyOf(side));
    switch (ending.kind) {
    case Broken:
        return Tr::tr("%1 breaks").arg(loser);
    case Destroyed:
        return Tr::tr("%1 loses every unit").arg(loser);
    case Exit:
        return Tr::tr("%1 gets off the table").arg(winner);
    case Objectives:
        return heldText(game, ending);
    case Points:
        return Tr::tr("%1 has the most points").arg(winner);
    case Survived:
        return Tr::tr("%1 holds out").arg(winner);
    case LeftField:
        return Tr::tr("%1 leaves the field").arg(loser);
    case CutOff:
        return Tr::tr("Cut off after turn %1").arg(cutOffTurn);
    case Draw:
        break;
    }
    return Tr::tr("A draw");
}

QString durationText(const Tally &tally)
{
    return Tr::tr("Half are over by turn %1").arg(tally.medianTurns());
}

QString styleName(Style style)
{
    return std::array{Tr::tr("Cautious"), Tr::tr("Steady"), Tr::tr("Bold", "a style of command"),
                      Tr::tr("Random"), Tr::tr("Rush")}[size_t(style)];
}

std::optional<std::pair<double, double>> rangeOverStyles(const Tally &tally)
{
    std::pair range{1.0, 0.0};
    for (const Style first : playingStyles) {
        for (const Style second : playingStyles) {
            const Wins &wins = tally.winsWith({first, second});
            if (wins.decided() < fewestForAVerdict)
                return std::nullopt;
            const double share = wins.shareOfDecided(SideId::A);
            range = {std::min(range.first, share), std::max(range.second, share)};
        }
    }
    return range;
}

QString styleRangeText(const Tally &tally)
{
    const auto range = rangeOverStyles(tally);
    return range
               ? Tr::tr("By the two sides’ styles of command, A takes from %1 to %2 of the decided battles.")
                     .arg(percentText(range->first), percentText(range->second))
               : QString();
}

} // namespace vaward
