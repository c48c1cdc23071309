#pragma once

#include "rules/set/RuleSet.h"

namespace vaward {

/// The units that meet a condition, named by the chart's types as far as those decide it.
struct UnitsPhrase
{
    enum class Extent { All, None, These, AllBut };

    Extent extent = Extent::All;
    /// "Knights and Cavalry": those who meet it, or with AllBut those who do not.
    QString names;

    /// To stand before a colon: "Knights and Cavalry", "All but Archers".
    QString subject() const;
};

UnitsPhrase unitsPhrase(const RuleSet &rules, const Condition &condition);
/// "Great Beasts and units with “Horse archers”"; empty where there are none.
QString unitsWithAny(const RuleSet &rules, const QList<TagId> &tags);

/// Whether a plain unit of `type` meets `condition`.
bool typeMeets(const UnitType &type, const Condition &condition);

} // namespace vaward
