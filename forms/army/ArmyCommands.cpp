#include "forms/army/ArmyCommands.h"

#include "forms/army/ArmyClipboard.h"
#include "forms/army/ArmyTree.h"
#include "model/army/ArmyExcerpt.h"
#include "model/army/CharacterEdits.h"
#include "model/army/UnitEdits.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// A new division stands for its contents.
Parts outermost(const Army &army, Parts parts)
{
    Parts divisions;
    for (const DivisionId division : idsIn<DivisionId>(parts))
        divisions.append(division);
    const Parts within = withContents(army, divisions);
    parts.removeIf([&](const Part &part) { return within.contains(part); });
    return divisions + parts;
}

Result<Parts> insertAndPick(Army &army, const Army &excerpt, DivisionId division)
{
    return insertExcerpt(army, excerpt, division).map([&](const Parts &added) {
        return outermost(army, added);
    });
}

} // namespace

Parts ArmyCommands::selection() const
{
    return m_tree.selection();
}

DivisionId ArmyCommands::currentDivision() const
{
    if (const Parts picked = selection(); !picked.isEmpty())
        return divisionOf(army(), picked.last());
    return army().divisions.isEmpty() ? DivisionId() : army().divisions.last().id;
}

void ArmyCommands::perform(const QString &name, const std::function<Result<Parts>(Army &)> &edit)
{
    Army after = army();
    const Result<Parts> picked = edit(after);
    if (!picked)
        return m_editing.workspace().complain(picked.error());
    m_editing.change(name, [&](Army &changed) { changed = after; });
    m_tree.select(*picked);
}

AdditionPlace ArmyCommands::additionPlace() const
{
    return {currentDivision(), idsIn<EntryId>(selection()).value(0)};
}

void ArmyCommands::addUnit(const TypeId &type)
{
    perform(Tr::tr("Add units"), [&](Army &changed) {
        return addPhrase(changed, {{.type = type}}, additionPlace()).map([](EntryId entry) {
            return Parts{entry};
        });
    });
}

void ArmyCommands::add(const Addition &addition)
{
    perform(idsIn<EntryId>(addition.added).isEmpty() ? Tr::tr("Add a character") : Tr::tr("Add units"),
            [&](Army &changed) {
                changed = addition.army;
                return addition.added;
            });
}

void ArmyCommands::addCharacter()
{
    const Entry *entry = findById(army().entries, idsIn<EntryId>(selection()).value(0));
    const UnitNumber unit = entry ? entry->numbers.value(0) : UnitNumber();
    perform(Tr::tr("Add a character"),
            [&](Army &changed) { return Parts{enlistCharacter(changed, currentDivision(), unit)}; });
}

void ArmyCommands::addDivision()
{
    perform(Tr::tr("Add a division"), [&](Army &changed) {
        // The first division takes the units that were waiting for one.
        const bool isFirst = changed.divisions.isEmpty();
        return Parts{isFirst ? formDivision(changed) : addNamedDivision(changed)};
    });
}

void ArmyCommands::cut()
{
    copy();
    removeAs(Tr::tr("Cut"));
}

void ArmyCommands::copy() const
{
    copyToClipboard(excerptOf(army(), selection()));
}

void ArmyCommands::paste()
{
    const Result<Clipping> clipping = readClipboard(army().rules);
    if (!clipping)
        return m_editing.workspace().complain(clipping.error());
    perform(Tr::tr("Paste"),
            [&](Army &changed) { return insertAndPick(changed, clipping->excerpt, currentDivision()); });
    if (!clipping->remarks.isEmpty())
        m_editing.workspace().notify(clipping->remarks.join(' '));
}

void ArmyCommands::duplicate()
{
    perform(Tr::tr("Duplicate"), [&](Army &changed) {
        return insertAndPick(changed, excerptOf(army(), selection()), currentDivision());
    });
}

void ArmyCommands::remove()
{
    removeAs(Tr::tr("Delete"));
}

void ArmyCommands::removeAs(const QString &name)
{
    perform(name, [&](Army &changed) {
        removeParts(changed, selection());
        const std::optional<Part> neighbour = m_tree.neighbourOfSelection();
        return neighbour ? Parts{*neighbour} : Parts{};
    });
}

void ArmyCommands::moveTo(const Destination &destination)
{
    perform(Tr::tr("Move rows"), [&](Army &changed) {
        moveParts(changed, selection(), destination);
        return selection();
    });
}

void ArmyCommands::step(bool up)
{
    if (const std::optional<Destination> destination = stepFrom(army(), selection(), up))
        moveTo(*destination);
}

void ArmyCommands::changeCounts(int by)
{
    m_editing.change(Tr::tr("Change the number of units"), [&](Army &changed) {
        for (const EntryId entry : idsIn<EntryId>(selection()))
            setCount(changed, entry, findById(army().entries, entry)->count() + by);
    });
}

void ArmyCommands::splitOff(UnitNumber unit)
{
    const Entry *entry = findById(army().entries, idsIn<EntryId>(selection()).value(0));
    if (!entry || entry->numbers.isEmpty())
        return;
    const UnitNumber leaving = unit ? unit : entry->numbers.last();
    perform(Tr::tr("Split off a unit"),
            [&](Army &changed) { return Parts{vaward::splitOff(changed, leaving)}; });
}

void ArmyCommands::dissolveDivisions()
{
    perform(Tr::tr("Dissolve the division"), [&](Army &changed) {
        for (const DivisionId division : idsIn<DivisionId>(selection()))
            dissolve(changed, division);
        return withContents(army(), selection());
    });
}

void ArmyCommands::renumberUnits()
{
    m_editing.change(Tr::tr("Renumber units"), renumber);
}

} // namespace vaward
