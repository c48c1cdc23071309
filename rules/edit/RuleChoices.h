#pragma once

#include "rules/edit/RuleFields.h"

// What a rule set offers to the fields that refer to its parts.

namespace vaward {

RuleChoices tagChoices(const RuleSet &rules, const QList<Tag::Kind> &kinds);
/// All that a condition can ask of a unit: every tag, the types and the implicit tags.
RuleChoices conditionChoices(const RuleSet &rules);
RuleChoices rulingChoices(const RuleSet &rules);
/// `choices` after one that stands for none of them.
RuleChoices orNone(const QString &name, RuleChoices choices);

/// For types, options, tests and phases.
template <class Item>
RuleChoices choicesFrom(const QList<Item> &items, const QString &group = {})
{
    RuleChoices choices;
    for (const Item &item : items)
        choices.append({item.id.text(), item.name.shown(), group});
    return choices;
}

/// What follows a distance in the rule set's own unit.
QString distanceSuffix(const Scale &scale);

} // namespace vaward
