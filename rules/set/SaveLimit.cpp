#include "rules/set/SaveLimit.h"

#include "rules/base/Limits.h"

#include <QSet>

#include <vector>

namespace vaward {
namespace {

/// A modifier that gives a save, and for each type whether it could be for it, and against it.
struct PossibleSave
{
    int index = 0;
    std::vector<bool> self;
    std::vector<bool> enemy;
};

/// Any tag that is no type or class may come to any unit.
std::vector<bool> typesThatCouldMeet(const RuleSet &rules, const Condition &condition,
                                     const QSet<TagId> &charted)
{
    std::vector<bool> could;
    for (const UnitType &type : rules.types) {
        const auto has = [&](const TagId &tag) {
            return tag.text() == type.id.text() || type.tags.contains(tag);
        };
        const auto mayGet = [&](const TagId &tag) { return has(tag) || !charted.contains(tag); };
        could.push_back(std::ranges::all_of(condition.all, mayGet)
                        && std::ranges::none_of(condition.none, has)
                        && (condition.any.isEmpty() || std::ranges::any_of(condition.any, mayGet)));
    }
    return could;
}

std::vector<PossibleSave> possibleSaves(const RuleSet &rules, Occasion occasion)
{
    QSet<TagId> charted;
    for (const UnitType &type : rules.types)
        charted << TagId(type.id.text());
    for (const Tag &tag : rules.tagsOf(Tag::Kind::Class))
        charted << tag.id;
    for (const Tag &tag : rules.tags)
        charted -= QSet(tag.grants.begin(), tag.grants.end());
    std::vector<PossibleSave> saves;
    for (int index = 0; index < rules.modifiers.size(); ++index) {
        const Modifier &row = rules.modifiers[index];
        if (row.slot == Slot::Save && row.op != Operation::Add
            && (row.when == occasion || row.when == Occasion::Combat))
            saves.push_back({index, typesThatCouldMeet(rules, row.self, charted),
                             typesThatCouldMeet(rules, row.enemy, charted)});
    }
    return saves;
}

std::optional<int> saveBeyondLimit(const RuleSet &rules, const std::vector<PossibleSave> &saves, size_t self,
                                   size_t enemy)
{
    QStringList groups;
    for (const PossibleSave &save : saves) {
        const QString &group = rules.modifiers[save.index].group;
        if (!save.self[self] || !save.enemy[enemy] || (!group.isEmpty() && groups.contains(group)))
            continue;
        groups.append(group);
        if (groups.size() > limits::savesInTurn)
            return save.index;
    }
    return std::nullopt;
}

} // namespace

std::optional<int> saveBeyondLimit(const RuleSet &rules)
{
    if (std::ranges::count(rules.modifiers, Slot::Save, &Modifier::slot) <= limits::savesInTurn)
        return std::nullopt;
    const auto types = size_t(rules.types.size());
    for (const Occasion occasion : {Occasion::Melee, Occasion::Shooting}) {
        const std::vector<PossibleSave> saves = possibleSaves(rules, occasion);
        for (size_t pair = 0; pair < types * types; ++pair) {
            if (const std::optional<int> index = saveBeyondLimit(rules, saves, pair / types, pair % types))
                return index;
        }
    }
    return std::nullopt;
}

} // namespace vaward
