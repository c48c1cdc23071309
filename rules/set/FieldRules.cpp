#include "rules/set/FieldRules.h"

namespace vaward {

QList<TagId> FieldRules::tags() const
{
    QList<TagId> named = turnFreely + flyers + passThrough + shootAllRound + shootOverhead;
    for (const ShootingMove &row : shootingMoves)
        named += row.who.tags();
    for (const TerrainRow &row : terrain)
        named += row.who.tags();
    return named;
}

void FieldRules::forget(const TagId &tag)
{
    for (QList<TagId> *list : {&turnFreely, &flyers, &passThrough, &shootAllRound, &shootOverhead})
        list->removeAll(tag);
    const auto forgetIn = [&](auto &rows) {
        for (auto row : std::exchange(rows, {})) {
            if (row.who.survivesWithout(tag))
                rows.append(row);
        }
    };
    forgetIn(shootingMoves);
    forgetIn(terrain);
}

} // namespace vaward
