#include "model/updates/ForceUpdate.h"

#include "model/scenario/ScenarioEdits.h"
#include "model/updates/ArmyUpdate.h"
#include "rules/base/Tr.h"
#include "rules/set/FieldDefaults.h"

namespace vaward {
namespace {

Army underRulesOf(const Army &copy, Army latest)
{
    const bool related = latest.rules->id == copy.rules->id || latest.rules->id == copy.rules->basedOn;
    if (related && latest.rules != copy.rules)
        updateArmy(latest, copy.rules);
    return latest;
}

} // namespace

QStringList armyChanges(const Force &force, const Army &latest)
{
    const Army &before = force.army;
    const Army after = underRulesOf(before, latest);
    QStringList changes;
    if (after.name != before.name)
        changes.append(Tr::tr("now called %1").arg(after.name));
    if (!areSameRules(after.rules, before.rules))
        changes.append(Tr::tr("now under %1").arg(after.rules->name.shown()));
    if (after.unitCount() != before.unitCount())
        changes.append(
            Tr::tr("%n unit(s) instead of %1", nullptr, after.unitCount()).arg(before.unitCount()));
    else if (after.entries != before.entries)
        changes.append(Tr::tr("changes to its units"));
    if (after.divisions != before.divisions)
        changes.append(Tr::tr("changes to its divisions"));
    if (after.characters != before.characters)
        changes.append(Tr::tr("changes to its characters"));
    if (after.ownTypes != before.ownTypes)
        changes.append(Tr::tr("changes to its unit chart"));
    if (after.ownAbilities != before.ownAbilities || after.ownSpells != before.ownSpells)
        changes.append(Tr::tr("changes to its own abilities or spells"));
    if (after.notes != before.notes)
        changes.append(Tr::tr("changes to its notes"));
    return changes;
}

void updateForce(Scenario &scenario, ForceId force, const Army &latest)
{
    if (const Force *present = scenario.force(force))
        replaceArmy(scenario, force, underRulesOf(present->army, latest));
}

} // namespace vaward
