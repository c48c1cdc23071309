#pragma once

#include "rules/base/Result.h"
#include "rules/set/RuleSet.h"

namespace vaward {

/// One unit, or a character on his own, as the rules see it.
struct Troops
{
    UnitType type;
    /// Its quality and traits, what characters and spells give it, and its situation.
    TagCounts tags;
    int hits = 0;

    bool operator==(const Troops &) const = default;
};

/// Words such as "elite" and "rage=2". Refuses an unknown tag, with the nearest names; one that `type` cannot
/// take; a second quality; and a missing or needless number.
Result<TagCounts> parseTags(const QStringList &words, const UnitType &type, const RuleSet &rules);

/// "knights,elite,hits=1,uphill".
Result<Troops> parseTroops(const QString &text, const RuleSet &rules);

/// The words that parseTags() reads back to `tags`.
QStringList tagWords(const TagCounts &tags, const RuleSet &rules);

/// Refuses an unknown option, naming those that there are.
Result<Options> parseOptions(const QStringList &ids, const RuleSet &rules);

} // namespace vaward
