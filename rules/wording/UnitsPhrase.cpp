#include "rules/wording/UnitsPhrase.h"

#include "rules/base/Tr.h"
#include "rules/wording/ModifierSentence.h"

namespace vaward {
namespace {

/// A type, or a class that only types give.
bool isSettledByChart(const RuleSet &rules, const TagId &id)
{
    const Tag *tag = rules.tag(id);
    if (!tag)
        return rules.type(TypeId(id.text())) != nullptr;
    return tag->kind == Tag::Kind::Class
           && std::ranges::none_of(rules.tags, [&](const Tag &other) { return other.grants.contains(id); });
}

QStringList typeNames(const RuleSet &rules, const Condition &condition, bool meeting)
{
    QStringList names;
    for (const UnitType &type : rules.types) {
        if (typeMeets(type, condition) == meeting)
            names.append(type.name.shown());
    }
    return names;
}

} // namespace

bool typeMeets(const UnitType &type, const Condition &condition)
{
    const auto has = [&](const TagId &tag) {
        return tag.text() == type.id.text() || tag.text() == type.like.text() || type.tags.contains(tag);
    };
    return std::ranges::all_of(condition.all, has) && std::ranges::none_of(condition.none, has)
           && (condition.any.isEmpty() || std::ranges::any_of(condition.any, has));
}

QString unitsWithAny(const RuleSet &rules, const QList<TagId> &tags)
{
    Condition charted;
    QStringList others;
    for (const TagId &tag : tags) {
        if (isSettledByChart(rules, tag))
            charted.any.append(tag);
        else
            others.append(Tr::tr("“%1”").arg(rules.tagName(tag).shown()));
    }
    QStringList names = charted.isEmpty() ? QStringList() : typeNames(rules, charted, true);
    if (!others.isEmpty())
        names.append(Tr::tr("units with %1").arg(joinedWithOr(others)));
    return joinedWithAnd(names);
}

UnitsPhrase unitsPhrase(const RuleSet &rules, const Condition &condition)
{
    using enum UnitsPhrase::Extent;
    if (std::ranges::all_of(condition.tags(),
                            [&](const TagId &tag) { return isSettledByChart(rules, tag); })) {
        const QStringList in = typeNames(rules, condition, true);
        const QStringList out = typeNames(rules, condition, false);
        if (in.isEmpty() || out.isEmpty())
            return {out.isEmpty() ? All : None};
        const bool excepts = condition.any.isEmpty() && condition.all.isEmpty() ? out.size() <= in.size()
                                                                                : out.size() * 2 < in.size();
        return excepts ? UnitsPhrase{AllBut, joinedWithAnd(out)} : UnitsPhrase{These, joinedWithAnd(in)};
    }
    if (condition.tags() == condition.any)
        return {These, unitsWithAny(rules, condition.any)};
    if (condition.tags() == condition.none)
        return {AllBut, unitsWithAny(rules, condition.none)};
    return {These, Tr::tr("units (if %1)").arg(modifierCondition(rules, {.self = condition}))};
}

QString UnitsPhrase::subject() const
{
    switch (extent) {
    case Extent::All:
        return Tr::tr("All units");
    case Extent::None:
        return Tr::tr("No type on the chart");
    case Extent::AllBut:
        return Tr::tr("All but %1").arg(names);
    case Extent::These:
        break;
    }
    return sentenceCase(names);
}

} // namespace vaward
