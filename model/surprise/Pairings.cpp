#include "model/surprise/Pairings.h"

#include "model/army/ArmyPoints.h"
#include "model/muster/Collection.h"
#include "model/muster/Muster.h"
#include "rules/base/Tr.h"
#include "rules/combat/TagSet.h"

namespace vaward {
namespace {

/// From what `rival` leaves of the collection.
Result<Army> opponentOf(const Army &rival, MusterRequest request)
{
    if (request.collection)
        request.collection = leftAfter(*request.collection, rival);
    request.rival = rival;
    Result<Army> army = muster(request);
    if (!army)
        return failure(
            Tr::tr("No opponent for %1 can be mustered. %2").arg(rival.name, army.error().message));
    army->id = newDocumentId();
    army->pointsLimit = 0;
    return army;
}

} // namespace

Result<BySide<Army>> Pairings::mustered(int number) const
{
    MusterRequest request{.rules = m_request.rules,
                          .amount = m_request.units,
                          .seed = mixedInto(m_seed, std::uint64_t(number)),
                          .collection = m_request.collection};
    if (request.collection) {
        const int owned = collectionUnder(*request.collection, request.rules).unitCount();
        if (owned < 2 * request.amount)
            return failure(Tr::tr("“%1” has figures for only %n unit(s) under these rules.", nullptr, owned)
                               .arg(request.collection->name)
                           + ' ' + Tr::tr("The two sides need %1.").arg(2 * request.amount));
    }
    Result<Army> first = muster(request);
    if (!first)
        return failure(first.error());
    first->id = newDocumentId();
    ++request.seed;
    return opponentOf(*first, request).map([&](const Army &second) { return BySide<Army>{*first, second}; });
}

Result<BySide<Army>> Pairings::withOpponentOf(SideId given, int favour) const
{
    constexpr int percentForStep = 4;
    const Army &army = *m_request.armies[given];
    const qint64 percent = 100 + percentForStep * (given == SideId::A ? -favour : favour);
    const qint64 budget = ArmyPoints(army).total() * percent / 100;
    return opponentOf(army, {.rules = m_request.rules,
                             .measure = MusterRequest::Measure::Points,
                             .amount = int(std::clamp<qint64>(budget, 1, mostMusteredPoints)),
                             .seed = m_seed,
                             .collection = m_request.collection})
        .map([&](const Army &opponent) {
            return given == SideId::A ? BySide<Army>{army, opponent} : BySide<Army>{opponent, army};
        });
}

Result<BySide<Army>> Pairings::at(int favour)
{
    const auto &[first, second] = m_request.armies;
    if (first && second)
        return BySide<Army>{*first, *second};
    if (first || second) {
        const Result<BySide<Army>> pair = withOpponentOf(first ? SideId::A : SideId::B, favour);
        return pair || favour == 0 ? pair : at(favour > 0 ? favour - 1 : favour + 1);
    }
    if (m_pairs.isEmpty()) {
        for (int number = 0; number <= 2 * mostFavour; ++number) {
            const Result<BySide<Army>> pair = mustered(number);
            if (!pair)
                return pair;
            m_pairs.append(*pair);
        }
        std::ranges::stable_sort(m_pairs, {}, [](const BySide<Army> &pair) {
            return ArmyPoints(pair.a).total() - ArmyPoints(pair.b).total();
        });
    }
    return m_pairs[favour + mostFavour];
}

} // namespace vaward
