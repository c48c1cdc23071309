#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// "war-wagons" for "War Wagons", numbered if that is among `taken`. It is made once: renaming keeps it.
QString idFromName(const QString &name, const QStringList &taken);

/// Types and tags share one set of ids, since a type also counts as a tag.
QStringList takenTagIds(const RuleSet &rules);

template <class Item>
QStringList idTexts(const QList<Item> &items)
{
    QStringList ids;
    for (const Item &item : items)
        ids.append(item.id.text());
    return ids;
}

} // namespace vaward
