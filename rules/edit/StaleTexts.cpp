#include "rules/edit/StaleTexts.h"

#include "rules/base/Tr.h"
#include "rules/edit/Differences.h"

namespace vaward {
namespace {

Modifier withoutItsWords(Modifier row)
{
    row.label = {};
    row.ruling = {};
    return row;
}

/// The tags that an original modifier asks for, where the version has changed or removed that modifier.
QList<TagId> tagsThatActOtherwise(const RuleSet &original, const RuleSet &version)
{
    QList<Modifier> present;
    std::ranges::transform(version.modifiers, std::back_inserter(present), withoutItsWords);
    QList<TagId> tags;
    for (const Modifier &row : original.modifiers) {
        if (!present.contains(withoutItsWords(row)))
            tags += row.self.all + row.self.any + row.enemy.all + row.enemy.any;
    }
    return tags;
}

bool isCastAlike(const Spell &one, const Spell &other)
{
    const auto working = [](const Spell &spell) {
        return std::tie(spell.effect, spell.dice, spell.perPoint, spell.target, spell.amount, spell.tag,
                        spell.turns);
    };
    return working(one) == working(other);
}

} // namespace

QList<EditorProblem> staleTexts(const RuleSet &version)
{
    const std::optional<SharedRules> found = originalOf(version);
    if (!found)
        return {};
    const RuleSet &original = **found;
    const QList<TagId> changed = tagsThatActOtherwise(original, version);
    const auto keepsItsText = [](const auto &part, const auto *former) {
        return former && !part.text.source.isEmpty() && part.text == former->text;
    };
    QList<EditorProblem> problems;
    const auto add = [&](RulePlace place) {
        problems.append(
            {Level::Warning, place,
             Tr::tr("The effect of “%1” has changed, but its text has not.").arg(titleAt(version, place))});
    };
    for (int index = 0; index < version.tags.size(); ++index) {
        const Tag &tag = version.tags[index];
        // The text of these says when they hold, not what they do.
        const bool tellsNoEffect = tag.kind == Tag::Kind::Situation || tag.kind == Tag::Kind::Class;
        if (!tellsNoEffect && changed.contains(tag.id) && keepsItsText(tag, original.tag(tag.id)))
            add({sectionOf(tag.kind), index});
    }
    for (int index = 0; index < version.spells.size(); ++index) {
        const Spell &spell = version.spells[index];
        const Spell *former = findById(original.spells, spell.id);
        if (keepsItsText(spell, former) && (changed.contains(spell.tag) || !isCastAlike(spell, *former)))
            add({RuleSection::Spells, index});
    }
    const auto workingOf = [](BreakRule rule) {
        rule.ruling = {};
        return rule;
    };
    if (keepsItsText(version.breakRule, &original.breakRule)
        && workingOf(version.breakRule) != workingOf(original.breakRule))
        problems.append({Level::Warning,
                         {RuleSection::Breaking},
                         Tr::tr("The break rule has changed, but its text has not.")});
    return problems;
}

} // namespace vaward
