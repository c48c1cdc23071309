#include "model/surprise/Surprise.h"

#include "model/army/ArmyTroops.h"
#include "model/scenario/MapText.h"
#include "model/simulation/Proposals.h"
#include "model/surprise/Pairings.h"
#include "model/surprise/Staging.h"
#include "rules/base/Tr.h"
#include "rules/odds/OddsText.h"

namespace vaward {
namespace {

/// A draft goes on to the next sieve unless it is more uneven than this after so many battles. The last is on
/// fresh dice, and leaves room for luck within 40% to 60%.
struct Sieve
{
    int battles;
    double unevenness;
};
constexpr std::array sieves{Sieve{3 * battlesInRound, 0.18}, Sieve{7 * battlesInRound, 0.08},
                            Sieve{30 * battlesInRound, 0.05}};
/// No draft is begun after so many battles, nor on more tables than this.
constexpr int mostTrialBattles = 5'000;
constexpr int mostStagings = 6;
constexpr int usualTrialBattles = 1'600;
/// In steps of this share of its strength, a side may begin with hits.
constexpr double wearInStep = 0.035;
constexpr int mostWear = 12;
constexpr int leastTableInches = 18;

/// Spreads hits evenly over the side's units.
Scenario worn(Scenario scenario, SideId side, int steps)
{
    const Force force = scenario.side(side).forces.first();
    const Rulebook rulebook(scenario.rules);
    QList<UnitNumber> units;
    int strength = 0;
    for (const Entry &entry : force.army.entries) {
        units += entry.numbers;
        strength += entry.count() * rulebook.fighter(troopsOf(force.army, entry)).health.left;
    }
    const int hits = std::max(1, int(std::lround(steps * wearInStep * strength)));
    const int each = hits / int(units.size());
    const int more = hits % int(units.size());
    if (more > 0)
        scenario.startingHits.append({{force.id, {}, units.first(more)}, {.plus = each + 1}});
    if (each > 0)
        scenario.startingHits.append({{force.id, {}, units.sliced(more)}, {.plus = each}});
    scenario.side(side).briefing +=
        ' ' + Tr::tr("The campaign has been hard, and some of your units begin with hits.");
    return scenario;
}

/// Whether its reinforcements mostly miss the fighting, as where troops are quick and the table is small.
bool comeTooLate(const Scenario &scenario)
{
    if (scenario.reinforcements.isEmpty())
        return false;
    const Result<std::shared_ptr<const Battlefield>> battlefield = Battlefield::prepare(scenario);
    if (!battlefield)
        return false;
    const Tally tally = simulate(*battlefield, {.battles = 2 * battlesInRound, .threads = 1});
    int chances = 0;
    int fought = 0;
    for (const Piece &piece : (*battlefield)->deployed().pieces) {
        if (piece.isUnit() && piece.place == Place::Waiting) {
            chances += tally.battles();
            fought += tally.of(piece.id).fought;
        }
    }
    return 3 * fought < chances;
}

/// Tries drafts of a scenario, and keeps the most even.
class Balancer
{
public:
    Balancer(const SurpriseRequest &request, Progress &progress) : m_request(request), m_progress(progress) {}

    Result<Surprise> run()
    {
        const QList<BattleSituation> situations = battleSituations();
        for (int staging = 0; staging < mostStagings && goesOn(); ++staging) {
            SeededDice dice(m_request.seed, std::uint64_t(staging));
            const int any = dice.below(int(situations.size()));
            Pairings pairings(m_request, std::uint64_t(dice.below(1 << 30)));
            if (const Result<BySide<Army>> armies = pairings.at(0); !armies)
                return failure(armies.error());
            const Staging stage(situations.value(m_request.situation.value_or(any), situations[any]),
                                m_request.rules, m_request.table, dice);
            const bool mayPassOver = !m_request.situation && staging < mostStagings / 2;
            if (!mayPassOver || !comeTooLate(stage.scenarioFor(*pairings.at(0), 0)))
                tune(stage, pairings);
        }
        if (m_best && !m_best->isConfirmed)
            m_best->wins = fought(*Battlefield::prepare(m_best->scenario), sieves.back().battles);
        if (m_progress.isCancelled())
            return failure(Tr::tr("Cancelled."));
        if (!m_best)
            return failure(m_error);
        m_best->scenario.id = newDocumentId();
        return Surprise{m_best->scenario, m_best->wins};
    }

private:
    struct Draft
    {
        Scenario scenario;
        Wins wins;
        /// Its wins are those of the last sieve alone.
        bool isConfirmed = false;

        /// A few battles may flatter it.
        double fault() const { return unevenness(wins) + wins.margin(); }
    };

    bool goesOn() const
    {
        const bool isDone =
            m_best && m_best->isConfirmed && unevenness(m_best->wins) <= sieves.back().unevenness;
        return !isDone && m_fought < mostTrialBattles && !m_progress.isCancelled();
    }

    /// First by the choice of armies and by time, and only then by hits.
    void tune(const Staging &staging, Pairings &pairings)
    {
        const std::optional<Draft> best =
            bisect(-Pairings::mostFavour, Pairings::mostFavour, SideId::A,
                   [&](int favour) { return staging.scenarioFor(*pairings.at(favour), favour / 2); });
        if (!best)
            return;
        const SideId leader = best->wins.leader();
        bisect(1, mostWear, enemyOf(leader), [&](int steps) { return worn(best->scenario, leader, steps); });
    }

    /// Looks for the even one among drafts from `low` to `high`, which are ever better for `helped`.
    std::optional<Draft> bisect(int low, int high, SideId helped, const std::function<Scenario(int)> &draftAt)
    {
        std::optional<Draft> best;
        while (low <= high && goesOn()) {
            const int middle = low + (high - low) / 2;
            const std::optional<Draft> draft = tried(draftAt(middle));
            if (!draft)
                break;
            if (!best || draft->fault() < best->fault())
                best = draft;
            if (draft->wins.leader() == helped)
                high = middle - 1;
            else
                low = middle + 1;
        }
        return best;
    }

    /// Nothing for one that cannot be fought.
    std::optional<Draft> tried(const Scenario &scenario)
    {
        const Result<std::shared_ptr<const Battlefield>> battlefield = Battlefield::prepare(scenario);
        if (!battlefield) {
            m_error = battlefield.error();
            return std::nullopt;
        }
        Draft draft{scenario};
        bool passes = true;
        for (const auto *sieve = sieves.begin(); passes && sieve != sieves.end(); ++sieve) {
            draft.isConfirmed = sieve == &sieves.back();
            if (draft.isConfirmed)
                draft.wins = {};
            draft.wins += fought(*battlefield, sieve->battles);
            passes = unevenness(draft.wins) <= sieve->unevenness;
        }
        if (passes || !m_best || draft.fault() < m_best->fault())
            m_best = draft;
        return draft;
    }

    /// No two calls have the same dice.
    Wins fought(const std::shared_ptr<const Battlefield> &battlefield, int battles)
    {
        const SimulationPlan plan{
            .battles = battles, .seed = m_request.seed, .threads = m_request.threads, .from = m_fought};
        const auto report = [this](int done) {
            m_progress.report(done, std::max(usualTrialBattles, done + sieves.back().battles / 2));
        };
        const Wins wins = simulate(battlefield, plan, m_progress, [&](const Tally &soFar) {
                              report(m_fought + soFar.battles());
                          }).wins();
        report(m_fought += battles);
        return wins;
    }

    const SurpriseRequest &m_request;
    Progress &m_progress;
    int m_fought = 0;
    std::optional<Draft> m_best;
    Error m_error;
};

} // namespace

bool Surprise::isEven() const
{
    return wins.decided() > wins.draws && wins.shareOfDecided(wins.leader()) <= 0.6;
}

QString Surprise::verdict() const
{
    const QString figures =
        Tr::tr("In %n simulated battle(s) A won %1 of those decided, and B %2.", nullptr, wins.battles())
            .arg(percentText(wins.shareOfDecided(SideId::A)), percentText(wins.shareOfDecided(SideId::B)));
    if (isEven())
        return figures;
    return (wins.decided() > wins.draws
                ? Tr::tr("Vaward could not make this one even.")
                : Tr::tr("Vaward could not make this one even: most battles are drawn."))
           + ' ' + figures;
}

Result<Surprise> surprise(const SurpriseRequest &request, Progress &progress)
{
    if (std::min(request.table.widthInches, request.table.depthInches) < leastTableInches)
        return failure(Tr::tr("The table must be at least %1 each way.")
                           .arg(lengthText(request.table, leastTableInches)));
    for (const SideId side : bothSides) {
        if (request.armies[side] && request.armies[side]->unitCount() == 0)
            return failure(Tr::tr("%1 has no units.").arg(request.armies[side]->name));
    }
    return Balancer(request, progress).run();
}

} // namespace vaward
