#pragma once

#include "model/lists/Clause.h"

namespace vaward::lists {

/// What an item's count and words come to.
struct ItemUnits
{
    /// Several for "6 infantry (2 elite)".
    QList<Units> units;
    QStringList guesses;
};

Understood<ItemUnits> unitsOfItem(const Item &item, const Vocabulary &vocabulary, int shortestStart = 4);

/// Reads "2 of them elite" and takes that many from the first of `units`. False where it says something else.
bool splitOffPart(QList<Units> &units, const Item &part, const Vocabulary &vocabulary);

/// Reads the "3 raw" of "2 elite foot, 3 raw" as more units. False where `units` have no quality to set it
/// against.
bool addOfOtherQuality(QList<Units> &units, const Item &item, const Vocabulary &vocabulary);

/// Completes "2 heavy and 3 light cavalry" and "2 each of knights and archers".
void fillInElisions(QList<Item> &items, const Vocabulary &vocabulary);

} // namespace vaward::lists
