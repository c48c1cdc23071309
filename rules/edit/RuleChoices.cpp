#include "rules/edit/RuleChoices.h"

#include "rules/edit/RuleSections.h"

namespace vaward {

RuleChoices tagChoices(const RuleSet &rules, const QList<Tag::Kind> &kinds)
{
    RuleChoices choices;
    for (const Tag::Kind kind : kinds)
        choices +=
            choicesFrom(rules.tagsOf(kind), kinds.size() > 1 ? sectionName(sectionOf(kind)) : QString());
    return choices;
}

RuleChoices conditionChoices(const RuleSet &rules)
{
    using enum Tag::Kind;
    RuleChoices choices = choicesFrom(rules.tagsOf(Situation), sectionName(RuleSection::Situations));
    for (const TagId &implicit : {implicitTag::attacker, implicitTag::defender, implicitTag::ranged})
        choices.append(
            {implicit.text(), rules.tagName(implicit).shown(), sectionName(RuleSection::Situations)});
    return choices + choicesFrom(rules.types, Tr::tr("Types"))
           + tagChoices(rules, {Class, Quality, Trait, Status, Rank, Ability, Character});
}

RuleChoices rulingChoices(const RuleSet &rules)
{
    RuleChoices choices;
    for (const RulePlace place : placesIn(rules, RuleSection::Rulings))
        choices.append({rules.rulings[place.index].id.text(), titleAt(rules, place)});
    return orNone(Tr::tr("None"), choices);
}

RuleChoices orNone(const QString &name, RuleChoices choices)
{
    choices.prepend({{}, name});
    return choices;
}

QString distanceSuffix(const Scale &scale)
{
    return distanceText(0, scale).remove('0');
}

} // namespace vaward
