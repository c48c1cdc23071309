#include "forms/paper/sheets/Divisions.h"

#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/army/Heraldry.h"
#include "rules/base/Tr.h"

namespace vaward::paper {
namespace {

DivisionId divisionOfStand(const Stand &stand)
{
    const DivisionId id =
        stand.character ? listedDivision(*stand.army, *stand.character) : stand.entry.division;
    return findById(stand.army->divisions, id) ? id : DivisionId();
}

int rankInDivision(const Stand *stand)
{
    return !stand->character ? 2 : stand->army->commandOf(stand->character->id) ? 0 : 1;
}

} // namespace

QList<ListedDivision> divisionsOf(const Subject &subject, SideId side, Audience audience)
{
    QMap<std::pair<ForceId, DivisionId>, Stands> listed;
    Stands newcomers;
    for (const Stand *stand : subject.standsOf(side, audience)) {
        const bool isNew = !stand->character && !stand->identity.number;
        (isNew ? newcomers : listed[{stand->identity.force, divisionOfStand(*stand)}]).append(stand);
    }
    const bool hasAllies = !listed.isEmpty() && listed.firstKey().first != listed.lastKey().first;

    QList<ListedDivision> divisions;
    for (const Force &force : subject.scenario->side(side).forces) {
        const QString army = hasAllies ? force.army.name : QString();
        divisions.append({army, {}, vaward::armsOf(force.army), listed.value({force.id, {}})});
        for (const Division &division : force.army.divisions)
            divisions.append({dotted({army, divisionTitle(division)}), division.notes,
                              vaward::armsOf(force.army, division.id),
                              listed.value({force.id, division.id})});
    }
    divisions.append({Tr::tr("Newcomers"), {}, {}, newcomers});
    divisions.removeIf([](const ListedDivision &division) { return division.stands.isEmpty(); });
    for (ListedDivision &division : divisions)
        std::ranges::stable_sort(division.stands, {}, rankInDivision);
    return divisions;
}

Arms armsOf(const Stand &stand)
{
    return vaward::armsOf(*stand.army, divisionOfStand(stand));
}

Emblem emblemOf(const Stand &stand)
{
    return stand.character ? vaward::emblemOf(*stand.army, *stand.character) : vaward::emblemOf(stand.type());
}

} // namespace vaward::paper
