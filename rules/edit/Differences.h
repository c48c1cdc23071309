#pragma once

#include "rules/edit/RuleSections.h"
#include "rules/set/BuiltInRules.h"

namespace vaward {

/// One item or form in which two rule sets differ.
struct RuleDifference
{
    enum class Kind { Added, Changed, Removed };

    Kind kind = Kind::Changed;
    /// In the later rule set; with no index for what was removed.
    RulePlace place;
    /// "Knights"; empty where the section is one form.
    QString subject;
    /// "Move: 15", was 12"".
    QString detail;

    /// "Knights. Move: 15", was 12"", "New: Ogres. Move 9", …".
    QString text() const;
};

/// Section by section; sectionName() gives the headings. The names and ids of the two sets are not compared.
QList<RuleDifference> differences(const RuleSet &original, const RuleSet &version,
                                  const DistanceStyle &style = {});

/// Tells what is a house rule in a player's version. In a rule set with no original nothing is.
class HouseRules
{
public:
    explicit HouseRules(const RuleSet &version) : m_original(originalOf(version)) {}

    const std::optional<SharedRules> &original() const { return m_original; }

    bool marks(const UnitType &type, Figure figure) const;

    /// An item of a list: `marks(&RuleSet::modifiers, modifier)`, `marks(&RuleSet::passages, passage)`.
    template <class Item>
    bool marks(QList<Item> RuleSet::*list, const Item &item) const
    {
        return m_original && !((**m_original).*list).contains(item);
    }

    /// Any other member: `marks(&RuleSet::melee, rules.melee)`, `marks(&RuleSet::breakRule,
    /// rules.breakRule)`.
    template <class Part>
    bool marks(Part RuleSet::*member, const Part &part) const
    {
        return m_original && !((**m_original).*member == part);
    }

private:
    std::optional<SharedRules> m_original;
};

} // namespace vaward
