#include "forms/scenario/TroopPicker.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/scenario/ScenarioText.h"
#include "model/scenario/Selections.h"

namespace vaward {

TroopPicker::TroopPicker(const QString &title)
{
    named(this, "troops", title);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(scaled(14));
    setFixedHeight(scaled(190));
    setStyleSheet("QTreeWidget { border: 1px solid " + theme().outline.name()
                  + "; border-radius: 4px; padding: 2px; }");
    connect(this, &QTreeWidget::itemChanged, this, &TroopPicker::takeTick);
}

void TroopPicker::present(const Scenario &scenario, const QList<Selection> &chosen,
                          std::optional<SideId> side)
{
    const QSignalBlocker quiet(this);
    m_chosen = chosen;
    const QList<Force> forces = side ? scenario.side(*side).forces : scenario.a.forces + scenario.b.forces;
    if (forces == m_forces)
        return showTicks();
    m_forces = forces;
    m_rows.clear();
    clear();
    for (const Force &force : forces)
        addForce(scenario, force);
    showTicks();
    for (QTreeWidgetItemIterator row(this); *row; ++row)
        (*row)->setExpanded(!(*row)->parent() || (*row)->checkState(0) == Qt::PartiallyChecked);
    if (const QTreeWidgetItemIterator ticked(this, QTreeWidgetItemIterator::Checked); *ticked)
        scrollToItem(*ticked);
}

void TroopPicker::addForce(const Scenario &scenario, const Force &force)
{
    const Army &army = force.army;
    const SideId side = scenario.sideOf(force.id).value_or(SideId::A);
    auto *top = new QTreeWidgetItem(this, {letterOf(side) + (" · " + army.name)});
    top->setFont(0, bodyFont(13, QFont::Bold));
    top->setForeground(0, theme().of(side, scenario.side(side)));

    QHash<DivisionId, QTreeWidgetItem *> divisions;
    for (const Division &division : army.divisions)
        divisions.insert(division.id, addRow(top, divisionTitle(division), {force.id, {division.id}}));
    for (const Entry &entry : army.entries) {
        QTreeWidgetItem *row =
            addRow(divisions.value(entry.division, top),
                   entryTitle(army, entry) + " (" + codesText(scenario, force.id, entry.numbers) + ')',
                   {force.id, {}, entry.numbers});
        if (entry.count() < 2)
            continue;
        for (const UnitNumber number : entry.numbers)
            addRow(row, codesText(scenario, force.id, {number}) + ' ' + nameOf(army, entry).shown(),
                   {force.id, {}, {number}});
    }
}

QTreeWidgetItem *TroopPicker::addRow(QTreeWidgetItem *parent, const QString &text, const Selection &troops)
{
    auto *row = new QTreeWidgetItem(parent, {text});
    m_rows.insert(row, troops);
    return row;
}

Selection TroopPicker::chosenOf(ForceId force) const
{
    const auto found = std::ranges::find(m_chosen, force, &Selection::force);
    return found == m_chosen.end() ? Selection{force} : *found;
}

void TroopPicker::showTicks()
{
    QHash<ForceId, QSet<UnitNumber>> ticked;
    for (const Force &force : std::as_const(m_forces)) {
        const QList<UnitNumber> units = selectedUnits(force.army, chosenOf(force.id));
        ticked.insert(force.id, {units.begin(), units.end()});
    }
    for (auto row = m_rows.cbegin(); row != m_rows.cend(); ++row) {
        const bool isDivision = !row->divisions.isEmpty();
        const QList<UnitNumber> units =
            isDivision ? selectedUnits(findById(std::as_const(m_forces), row->force)->army, *row)
                       : row->units;
        const auto count =
            std::ranges::count_if(units, [&](UnitNumber each) { return ticked[row->force].contains(each); });
        const bool whole = units.isEmpty()
                               ? isDivision && chosenOf(row->force).divisions.contains(row->divisions.first())
                               : count == units.size();
        row.key()->setCheckState(0, whole ? Qt::Checked : count > 0 ? Qt::PartiallyChecked : Qt::Unchecked);
    }
}

void TroopPicker::takeTick(QTreeWidgetItem *row)
{
    const Selection part = m_rows.value(row);
    if (const Force *force = findById(std::as_const(m_forces), part.force))
        emit picked(withPart(force->army, chosenOf(part.force), part, row->checkState(0) == Qt::Checked));
}

} // namespace vaward
