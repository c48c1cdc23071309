#include "model/muster/Muster.h"

#include "model/army/ArmyPoints.h"
#include "model/army/Findings.h"
#include "model/army/UnitEdits.h"
#include "model/lists/addition/Addition.h"
#include "model/muster/Collection.h"
#include "model/muster/Names.h"
#include "model/muster/Organising.h"
#include "model/muster/UnitDraw.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"
#include "rules/morale/BreakPoint.h"

namespace vaward {
namespace {

/// As shares of the budget: what may stay unspent without another try, and what a finding and a
/// badly rounded break point are as bad as.
constexpr double nearEnough = 0.015;
constexpr double findingWeight = 0.1;
constexpr double roundingWeight = 0.02;
/// A collection that leaves more than this unspent is too small.
constexpr double mostUnspent = 0.1;

Army namedArmy(const SharedRules &rules, std::uint64_t seed, const std::optional<Army> &rival = {})
{
    constexpr int mostTries = 10;
    SeededDice dice(seed);
    QString place = placeName(dice);
    // A narrow panel shows only the start of a name.
    for (int tries = 0; tries < mostTries && rival && rival->name.contains(place.left(3)); ++tries)
        place = placeName(dice);
    return {.name = Tr::tr("The %1 Army").arg(place), .rules = rules};
}

/// Whether its last unit adds nothing to its break point. That is worth about half a unit, which no row's
/// points can show, so all armies are given the better rounding where they can be.
bool isBadlyRounded(const Army &army)
{
    const BreakRule &rule = army.rules->breakRule;
    const auto pointAt = [&](int more) { return breakPoint(rule, {}, army.unitCount() + more); };
    return pointAt(0) == pointAt(-1) && pointAt(0) < pointAt(1);
}

/// Rolls armies for one request, and keeps the best.
class Musterer
{
public:
    explicit Musterer(const MusterRequest &request)
        : m_request(request), m_kept(namedArmy(request.rules, request.seed, request.rival))
    {
        m_kept.entries = request.keptEntries;
        m_kept.characters = request.keptCharacters;
        if (!request.collection)
            return;
        m_stock = leftAfter(*request.collection, m_kept);
        m_kept.ownTypes = m_stock->ownTypes;
        m_kept.ownAbilities = m_stock->ownAbilities;
        m_kept.ownSpells = m_stock->ownSpells;
    }

    Result<Army> byUnits() const
    {
        const int units = m_request.amount;
        const int kept = m_kept.unitCount();
        if (units < 1 || units > limits::unitsInArmy)
            return failure(Tr::tr("A count is from 1 to %1.").arg(limits::unitsInArmy));
        if (kept > units)
            return failure(Tr::tr("The rows that are kept have %n unit(s) already.", nullptr, kept));
        std::optional<Army> best;
        qsizetype fewestFindings = 0;
        for (int attempt = 1; attempt <= attemptsFor(units) / 10 + 1 && (!best || fewestFindings > 0);
             ++attempt) {
            SeededDice dice(m_request.seed, attempt);
            UnitDraw draw(m_kept, m_stock, dice);
            while (kept + draw.count() < units) {
                if (!draw.draw())
                    return failure(tooFewText(kept + draw.count()));
            }
            const Army army =
                organised(m_kept, draw.units(), Leaders::Varied, m_stock, m_request.rival, dice);
            if (const qsizetype findings = findingsOf(army).size(); !best || findings < fewestFindings) {
                best = army;
                fewestFindings = findings;
            }
        }
        return *best;
    }

    Result<Army> byPoints() const
    {
        const int budget = m_request.amount;
        if (budget < 1 || budget > mostMusteredPoints)
            return failure(Tr::tr("A budget is from 1 to %1 points.").arg(mostMusteredPoints));
        std::optional<Candidate> best;
        double leastFault = 0;
        int cheapest = std::numeric_limits<int>::max();
        const int attempts = attemptsFor(budget / PriceList::usualUnit);
        for (int attempt = 1; attempt <= attempts && (!best || leastFault > nearEnough); ++attempt) {
            // Heroes and spells are given up where they leave no room for troops.
            const Candidate roll =
                rolled(attempt, !best && attempt > attempts / 4 ? Leaders::Needed : Leaders::Varied);
            if (roll.army.entries.isEmpty())
                return failure(tooFewText(0));
            cheapest = std::min(cheapest, roll.points);
            const double unspent = double(budget - roll.points) / budget;
            if (unspent < 0 || (best && unspent >= leastFault))
                continue;
            const double fault = unspent + findingWeight * double(findingsOf(roll.army).size())
                                 + (isBadlyRounded(roll.army) ? roundingWeight : 0);
            if (!best || fault < leastFault) {
                best = roll;
                leastFault = fault;
            }
        }
        if (!best)
            return failure(tooDearText(cheapest));
        if (best->isWhole && best->points < budget * (1 - mostUnspent))
            return failure(tooCheapText(best->points));
        best->army.pointsLimit = budget;
        return best->army;
    }

private:
    struct Candidate
    {
        Army army;
        int points = 0;
        /// No unit could be added at any price.
        bool isWhole = false;
    };

    /// A large army is slower to make, and nearer to its budget at the first try.
    static int attemptsFor(int units) { return std::clamp(3000 / std::max(1, units), 4, 200); }

    /// Over the budget only where one unit is too much.
    Candidate rolled(int attempt, Leaders leaders) const
    {
        SeededDice dice(m_request.seed, attempt);
        UnitDraw draw(m_kept, m_stock, dice);
        const int kept = m_kept.unitCount();
        int left = m_request.amount - ArmyPoints(m_kept).total();
        while (kept + draw.count() < limits::unitsInArmy) {
            const std::optional<int> cost = draw.draw(leaders == Leaders::Needed ? left : m_request.amount);
            left -= std::max(1, cost.value_or(0));
            if (!cost || left < 0)
                break;
        }
        // The cheapest unit there is, so as to say what it would take.
        for (int points = 1; kept + draw.count() == 0 && !draw.isExhausted(); points += 1 + points / 50)
            draw.draw(points);
        for (;;) {
            Candidate roll{organised(m_kept, draw.units(), leaders, m_stock, m_request.rival, dice)};
            roll.points = ArmyPoints(roll.army).total();
            roll.isWhole = draw.isExhausted() || kept + draw.count() == limits::unitsInArmy;
            const int fewest = kept > 0 ? 0 : 1;
            if (roll.points <= m_request.amount || draw.count() <= fewest)
                return roll;
            for (int over = roll.points - m_request.amount; over > 0 && draw.count() > fewest;)
                over -= std::max(1, draw.undraw());
        }
    }

    QString tooFewText(int units) const
    {
        if (!m_stock)
            return Tr::tr("These rules have no unit types.");
        return Tr::tr("“%1” has figures for only %n unit(s) under these rules.", nullptr, units)
            .arg(m_stock->name);
    }

    QString tooDearText(int points) const
    {
        return m_kept.entries.isEmpty() && m_kept.characters.isEmpty()
                   ? Tr::tr("The smallest army, one unit and any leader that it needs, costs %n point(s).",
                            nullptr, points)
                   : Tr::tr("With the rows that are kept, the army costs at least %n point(s).", nullptr,
                            points);
    }

    QString tooCheapText(int points) const
    {
        return m_stock ? Tr::tr("All that “%1” has to give comes to only %n point(s).", nullptr, points)
                             .arg(m_stock->name)
                       : Tr::tr("An army can hold at most %1 units.").arg(limits::unitsInArmy);
    }

    const MusterRequest &m_request;
    Army m_kept;
    /// What the kept rows leave of the collection.
    std::optional<Army> m_stock;
};

} // namespace

Result<Army> muster(const MusterRequest &request)
{
    const Musterer musterer(request);
    return request.measure == MusterRequest::Measure::Units ? musterer.byUnits() : musterer.byPoints();
}

Result<Army> musterByTable(const SharedRules &rules, const DiceTable &table, int total, std::uint64_t seed)
{
    const std::optional<qsizetype> place = table.rowFor(total);
    if (!place)
        return failure(Tr::tr("The table has no row for a roll of %1.").arg(total));
    const DiceTable::Row &row = table.rows[*place];
    if (row.troops.trimmed().isEmpty())
        return failure(
            (Tr::tr("The row for a roll of %1 names no troops.").arg(total) + ' ' + row.text).trimmed());
    Army army = namedArmy(rules, seed);
    const auto unreadable = [total](const Error &error) {
        return failure(Tr::tr("The row for a roll of %1 cannot be read: %2").arg(total).arg(error.message));
    };
    const Result<QList<UnitPhrase>> phrases = readUnitPhrases(row.troops, army);
    if (!phrases)
        return unreadable(phrases.error());
    QStringList notes{row.text};
    QList<Entry> units;
    for (const UnitPhrase &phrase : *phrases) {
        units.insert(units.size(), phrase.count, phrase.entry);
        notes.append(phrase.remark);
        if (const Result<> room = checkRoom(army, int(units.size())); !room)
            return unreadable(room.error());
    }
    notes.removeAll(QString());
    army.notes = notes.join('\n');
    return organised(army, units, Leaders::Needed, std::nullopt, std::nullopt, SeededDice(seed, 1));
}

} // namespace vaward
