#include "rules/battle/Piece.h"

namespace vaward {

void Piece::remember(CombatKind combat, PieceId enemy, const CarriedTags &ticks)
{
    pastCombats.removeIf([&](const PastCombat &each) { return each.kind == combat && each.enemy == enemy; });
    if (ticks.isEmpty())
        return;
    // In a fixed order, so that equal states compare equal.
    PastCombat past{combat, enemy, {ticks.begin(), ticks.end()}};
    std::ranges::sort(past.ticks, {}, &CarriedTag::tag);
    const auto key = [](const PastCombat &each) { return std::pair(each.kind, each.enemy); };
    pastCombats.insert(std::ranges::lower_bound(pastCombats, key(past), {}, key), past);
}

} // namespace vaward
