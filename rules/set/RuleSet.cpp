#include "rules/set/RuleSet.h"

namespace vaward {

const Tag *RuleSet::tagWith(Tag::Effect effect) const
{
    const auto found = std::ranges::find(tags, effect, &Tag::effect);
    return found == tags.end() ? nullptr : &*found;
}

QList<Tag> RuleSet::tagsOf(Tag::Kind kind) const
{
    QList<Tag> found;
    std::ranges::copy_if(tags, std::back_inserter(found),
                         [kind](const Tag &each) { return each.kind == kind; });
    return found;
}

const Routine *RuleSet::routine(Routine::Kind kind, const Options &on) const
{
    const auto found = std::ranges::find_if(routines, [&](const Routine &each) {
        return each.kind == kind && (!each.option || on.contains(each.option));
    });
    return found == routines.end() ? nullptr : &*found;
}

const ArmyCheck *RuleSet::check(ArmyCheck::Code code) const
{
    const auto found = std::ranges::find(checks, code, &ArmyCheck::code);
    return found == checks.end() ? nullptr : &*found;
}

Message RuleSet::tagName(const TagId &wanted) const
{
    if (const Tag *found = tag(wanted))
        return Message::of(found->name);
    if (const UnitType *found = type(TypeId(wanted.text())))
        return Message::of(found->name);
    if (wanted == implicitTag::attacker)
        return Message::tr("attacking");
    if (wanted == implicitTag::defender)
        return Message::tr("defending");
    if (wanted == implicitTag::ranged)
        return Message::tr("able to shoot");
    return Message::verbatim(wanted.text());
}

QStringList RuleSet::optionNames(const Options &chosen) const
{
    QStringList names;
    for (const Option &option : options) {
        if (chosen.contains(option.id))
            names.append(option.name.shown());
    }
    return names;
}

QString RuleSet::prose(const RuleText &text, const DistanceStyle &style) const
{
    return proseText(text, scale, style);
}

bool RuleSet::operator==(const RuleSet &) const = default;

void changeFieldDistances(RuleSet &rules, const std::function<double(double)> &change)
{
    FieldRules &field = rules.field;
    for (double *distance : {&field.keepFromEnemy, &field.groupDistance, &field.overheadClearance})
        *distance = change(*distance);
    for (ShootingMove &row : field.shootingMoves) {
        if (row.kind == ShootingMove::Kind::Distance)
            row.value = change(row.value);
    }
    for (TerrainRow &row : field.terrain) {
        if (row.takesDistance())
            row.value = change(row.value);
    }
    for (Tag &tag : rules.tags) {
        for (Fact &fact : tag.facts)
            fact.distance = change(fact.distance);
    }
}

bool mayHave(const UnitType &type, const Tag &tag)
{
    return tag.onlyFor.isEmpty() || std::ranges::any_of(tag.onlyFor, [&](const TagId &allowed) {
               return allowed.text() == type.id.text() || allowed.text() == type.like.text()
                      || type.tags.contains(allowed);
           });
}

} // namespace vaward
