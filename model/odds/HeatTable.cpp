#include "model/odds/HeatTable.h"

#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

#include <QLocale>
#include <cmath>

namespace vaward {
namespace {

/// The means of one measure over the fights for which two tables both have it, and its greatest change.
struct MeasureShift
{
    int count = 0;
    double before = 0;
    double after = 0;
    double greatest = 0;
    QString greatestInWords;
};

MeasureShift shiftOf(const HeatTable &first, const HeatTable &second, HeatTable::Measure measure)
{
    MeasureShift shift;
    for (const LineupEntry &attacker : second.lineups.attacker) {
        for (const LineupEntry &defender : second.lineups.defender) {
            const auto valueIn = [&](const HeatTable &table) {
                const FightSummary *fight = table.fight(attacker.key, defender.key);
                return fight ? measured(*fight, measure) : std::nullopt;
            };
            const std::optional<double> before = valueIn(first);
            const std::optional<double> after = valueIn(second);
            if (!before || !after)
                continue;
            ++shift.count;
            shift.before += (*before - shift.before) / shift.count;
            shift.after += (*after - shift.after) / shift.count;
            if (std::abs(*after - *before) <= shift.greatest || changeText(before, after, measure).isEmpty())
                continue;
            shift.greatest = std::abs(*after - *before);
            shift.greatestInWords = Tr::tr("The greatest change is for %1 against %2, from %3 to %4.")
                                        .arg(attacker.name, defender.name, measureText(before, measure),
                                             measureText(after, measure));
        }
    }
    return shift;
}

} // namespace

const FightSummary *HeatTable::fight(const QString &attacker, const QString &defender) const
{
    const auto placeOf = [](const Lineup &lineup, const QString &key) {
        return std::ranges::find(lineup, key, &LineupEntry::key) - lineup.begin();
    };
    const qsizetype row = placeOf(lineups.attacker, attacker);
    const qsizetype column = placeOf(lineups.defender, defender);
    if (row >= fights.size() || column >= fights[row].size())
        return nullptr;
    const std::optional<FightSummary> &cell = fights[row][column];
    return cell ? &*cell : nullptr;
}

Result<HeatTable> heatTable(const Rulebook &rulebook, CombatKind kind, const Both<Lineup> &lineups,
                            OddsBudget budget)
{
    if (std::max(lineups.attacker.size(), lineups.defender.size()) > HeatTable::mostEntries)
        return failure(Tr::tr("A heat map has room for %n different unit(s) on a side.", nullptr,
                              HeatTable::mostEntries));
    return fightTable(rulebook, kind, troopsIn(lineups.attacker), troopsIn(lineups.defender), budget)
        .map([&](const FightTable &fights) {
            return HeatTable{lineups, fights};
        });
}

std::optional<double> measured(const FightSummary &fight, HeatTable::Measure measure)
{
    if (isChance(measure))
        return measure == HeatTable::Measure::AttackerWins ? fight.wins.attacker : fight.wins.defender;
    return measure == HeatTable::Measure::Rounds ? fight.rounds : fight.hits;
}

bool isChance(HeatTable::Measure measure)
{
    return measure == HeatTable::Measure::AttackerWins || measure == HeatTable::Measure::DefenderWins;
}

QString measureText(std::optional<double> value, HeatTable::Measure measure)
{
    if (!value)
        return "∞";
    return isChance(measure) ? percentText(*value) : QLocale().toString(*value, 'f', 1);
}

QString changeText(std::optional<double> before, std::optional<double> after, HeatTable::Measure measure)
{
    if (!before || !after)
        return {};
    const double steps = isChance(measure) ? 100 : 10;
    const int change = int(std::lround(*after * steps) - std::lround(*before * steps));
    if (change == 0)
        return {};
    return isChance(measure)
               ? signedNumber(change)
               : (change > 0 ? "+" : "−") + QLocale().toString(std::abs(change) / steps, 'f', 1);
}

QString comparisonText(const HeatTable &first, const HeatTable &second, HeatTable::Measure measure)
{
    using enum HeatTable::Measure;
    const MeasureShift wins = shiftOf(first, second, AttackerWins);
    if (wins.count == 0)
        return Tr::tr("The two have no fight in common.");
    QStringList sentences{
        Tr::tr("Over the %n fight(s) in common, the attacker wins %1 on the left and %2 on the right.",
               nullptr, wins.count)
            .arg(percentText(wins.before), percentText(wins.after))};
    if (const MeasureShift length = shiftOf(first, second, Rounds); length.count > 0)
        sentences.append(Tr::tr("A fight lasts %1 rounds on the left and %2 on the right.")
                             .arg(measureText(length.before, Rounds), measureText(length.after, Rounds)));
    const QString greatest = shiftOf(first, second, measure).greatestInWords;
    sentences.append(greatest.isEmpty() ? Tr::tr("No figure shown here changes.") : greatest);
    return sentences.join(' ');
}

} // namespace vaward
