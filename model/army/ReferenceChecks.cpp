#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/Inspection.h"
#include "model/army/UnitEdits.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

Finding &reportLacking(Inspection &inspection, const char *code, const QString &holder, const QString &id)
{
    return inspection.reportError(code, Tr::tr("%1 has “%2”, which these rules lack.").arg(holder, id));
}

Finding &reportLackingType(Inspection &inspection, const QString &holder, const TypeId &type)
{
    return inspection.reportError(
        "unknown-type", Tr::tr("%1 is of the type “%2”, which is not in the unit chart. Choose another.")
                            .arg(holder, type.text()));
}

template <class Item>
void checkDivisionOf(Inspection &inspection, const Item &item, const QString &holder)
{
    if (!item.division || findById(inspection.army.divisions, item.division))
        return;
    offerFix(inspection.reportError("unknown-division",
                                    Tr::tr("%1 is in a division that the army does not have.").arg(holder)),
             item, Tr::tr("Place it outside the divisions"), [](Item &fixed) { fixed.division = {}; });
}

void checkEntryReferences(Inspection &inspection, const Entry &entry)
{
    const Army &army = inspection.army;
    const auto holder = [&] { return nameOf(army, entry).shown() + " (" + numbersText(entry.numbers) + ')'; };
    checkDivisionOf(inspection, entry, entry.name.isEmpty() ? entry.type.text() : entry.name);
    if (!army.type(entry.type))
        reportLackingType(inspection, holder(), entry.type).entry = entry.id;
    for (const TagId &tag : entry.traits + QList{entry.quality}) {
        if (!tag || army.rules->tag(tag))
            continue;
        offerFix(reportLacking(inspection, "unknown-tag", holder(), tag.text()), entry,
                 Tr::tr("Remove “%1”").arg(tag.text()), [tag](Entry &fixed) { removeTag(fixed, tag); });
    }
}

void checkCharacterReferences(Inspection &inspection, const Character &character)
{
    const Army &army = inspection.army;
    const QString holder = characterTitle(army, character);
    checkDivisionOf(inspection, character, holder);
    if (army.rules->characters.figures && character.type && !army.type(character.type))
        reportLackingType(inspection, holder, character.type).character = character.id;
    for (const TagId &tag : character.abilities + QList{character.rank}) {
        if (!tag || army.rules->tag(tag) || findById(army.ownAbilities, tag))
            continue;
        offerFix(reportLacking(inspection, "unknown-tag", holder, tag.text()), character,
                 Tr::tr("Remove “%1”").arg(tag.text()), [tag](Character &fixed) {
                     fixed.abilities.removeAll(tag);
                     if (fixed.rank == tag)
                         fixed.rank = {};
                 });
    }
    for (const HeldSpell &held : heldSpells(character)) {
        if (army.spell(held.id))
            continue;
        offerFix(reportLacking(inspection, "unknown-spell", holder, held.id.text()), character,
                 Tr::tr("Remove “%1”").arg(held.id.text()),
                 [id = held.id](Character &fixed) { fixed.spells.removeAll(id); });
    }
}

void checkNumbers(Inspection &inspection)
{
    QSet<UnitNumber> seen;
    for (const Entry &entry : inspection.army.entries) {
        for (const UnitNumber number : entry.numbers) {
            if (!seen.contains(number)) {
                seen.insert(number);
                continue;
            }
            Finding &finding = inspection.reportError(
                "repeated-number", Tr::tr("Two units have the number %1.").arg(number.value()));
            finding.entry = entry.id;
            return offerFix(finding, Tr::tr("Renumber units"), renumber);
        }
    }
}

} // namespace

void checkReferences(Inspection &inspection)
{
    for (const Entry &entry : inspection.army.entries)
        checkEntryReferences(inspection, entry);
    for (const Character &character : inspection.army.characters)
        checkCharacterReferences(inspection, character);
    checkNumbers(inspection);
}

} // namespace vaward
