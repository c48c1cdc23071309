#include "model/army/ArmyParts.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/CharacterEdits.h"
#include "model/army/Inspection.h"
#include "model/army/UnitEdits.h"
#include "rules/base/Tr.h"

#include <QSet>

namespace vaward {
namespace {

void checkDivisionSizes(Inspection &inspection, const ArmyCheck &check)
{
    for (const OutlineGroup &group : inspection.outline) {
        if (!group.division || (group.units >= check.lowest && group.units <= check.highest))
            continue;
        const QString message =
            Tr::tr("%1 has %n unit(s); a division normally has %2 to %3.", nullptr, group.units)
                .arg(divisionTitle(*group.division), QString::number(check.lowest),
                     QString::number(check.highest));
        Finding &finding = inspection.report(check, message);
        finding.division = group.division->id;
        finding.hint = Tr::tr("%1 to %2 is usual").arg(check.lowest).arg(check.highest);
    }
}

void checkCommanders(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    QSet<CharacterId> present;
    for (const Character &character : army.characters)
        present.insert(character.id);
    for (const OutlineGroup &group : inspection.outline) {
        if (!group.division || present.contains(group.division->commander))
            continue;
        const DivisionId division = group.division->id;
        Finding &finding =
            inspection.report(check, Tr::tr("%1 has no commander.").arg(divisionTitle(*group.division)));
        finding.division = division;
        finding.hint = Tr::tr("no commander");
        if (group.characters.isEmpty()) {
            offerFix(finding, Tr::tr("Add a commander"),
                     [=](Army &fixed) { enlistCharacter(fixed, division); });
        } else {
            const Character &candidate = *group.characters.first();
            offerFix(finding, Tr::tr("Put %1 in command").arg(characterTitle(army, candidate)),
                     [=, id = candidate.id](Army &fixed) { giveCommand(fixed, id, division); });
        }
    }
}

void checkLooseUnits(Inspection &inspection, const ArmyCheck &check)
{
    const QList<OutlineGroup> &outline = inspection.outline;
    if (outline.isEmpty() || outline.first().division || outline.first().units == 0)
        return;
    const OutlineGroup &loose = outline.first();
    Finding &finding = inspection.report(
        check, Tr::tr("%n {unit stands|units stand} outside every division.", nullptr, loose.units));
    finding.entry = loose.entries.first()->id;

    const ArmyCheck *size = inspection.army.rules->check(ArmyCheck::Code::DivisionSize);
    const auto smallest =
        std::ranges::min_element(outline.begin() + 1, outline.end(), {}, &OutlineGroup::units);
    if (smallest == outline.end() || (size && smallest->units + loose.units > size->highest)) {
        offerFix(finding, Tr::tr("Form a division"), formDivision);
    } else {
        offerFix(finding, Tr::tr("Move to %1").arg(divisionTitle(*smallest->division)),
                 [id = smallest->division->id](Army &fixed) { gatherLooseUnits(fixed, id); });
    }
}

void checkDoubleCommands(Inspection &inspection, const ArmyCheck &check)
{
    QHash<CharacterId, QStringList> commands;
    for (const Division &division : inspection.army.divisions)
        commands[division.commander].append(divisionTitle(division));
    for (const OutlineGroup &group : inspection.outline) {
        if (!group.division || group.characters.isEmpty())
            continue;
        const Character &commander = *group.characters.first();
        const QStringList held = commands.value(commander.id);
        if (held.size() < 2)
            continue;
        Finding &finding = inspection.report(
            check, Tr::tr("%1 commands %2; a character can command only one division.")
                       .arg(characterTitle(inspection.army, commander), joinedWithAnd(held)));
        finding.character = commander.id;
        offerFix(finding, Tr::tr("Command only %1").arg(divisionTitle(*group.division)),
                 [id = commander.id, division = group.division->id](Army &fixed) {
                     giveCommand(fixed, id, division);
                 });
    }
}

void checkTraits(Inspection &inspection, const ArmyCheck &check)
{
    const Army &army = inspection.army;
    for (const Entry &entry : army.entries) {
        const UnitType *type = army.type(entry.type);
        for (const TagId &id : entry.traits + QList{entry.quality}) {
            const Tag *tag = id ? army.rules->tag(id) : nullptr;
            if (!type || !tag || mayHave(*type, *tag))
                continue;
            QStringList takers;
            for (const TagId &allowed : tag->onlyFor)
                takers.append(army.rules->tagName(allowed).shown());
            const QString message = Tr::tr("%1 (%2) cannot have “%3”, which is only for %4.")
                                        .arg(nameOf(army, entry).shown(), numbersText(entry.numbers),
                                             tag->name.shown(), joinedWithAnd(takers));
            offerFix(inspection.report(check, message), entry, Tr::tr("Remove “%1”").arg(tag->name.shown()),
                     [id](Entry &fixed) { removeTag(fixed, id); });
        }
    }
}

void checkArmySize(Inspection &inspection, const ArmyCheck &check)
{
    const int units = inspection.army.unitCount();
    if (units == 0 || check.sizes.isEmpty() || check.sizes.contains(units))
        return;
    QStringList sizes;
    for (const int size : check.sizes)
        sizes.append(QString::number(size));
    inspection.report(
        check,
        Tr::tr("The army has %n unit(s); an army usually has %1.", nullptr, units).arg(joinedWithOr(sizes)));
}

} // namespace

void checkOrganisation(Inspection &inspection, const ArmyCheck &check)
{
    using enum ArmyCheck::Code;
    switch (check.code) {
    case DivisionSize:
        return checkDivisionSizes(inspection, check);
    case NoCommander:
        return checkCommanders(inspection, check);
    case NoDivision:
        return checkLooseUnits(inspection, check);
    case TwoCommands:
        return checkDoubleCommands(inspection, check);
    case TraitNotAllowed:
        return checkTraits(inspection, check);
    case ArmySize:
        return checkArmySize(inspection, check);
    case EmptyArmy:
        if (inspection.army.unitCount() == 0)
            inspection.report(check, Tr::tr("The army has no units."));
        return;
    default:
        return;
    }
}

} // namespace vaward
