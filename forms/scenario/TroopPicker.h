#pragma once

#include "model/scenario/Scenario.h"

#include <QTreeWidget>

namespace vaward {

/// A scenario's armies, with a tick box for each division, each kind of unit and each single unit.
class TroopPicker : public QTreeWidget
{
    Q_OBJECT

public:
    explicit TroopPicker(const QString &title);

    /// Offers the armies of `side`, or of both.
    void present(const Scenario &scenario, const QList<Selection> &chosen, std::optional<SideId> side = {});

signals:
    /// All that is now ticked in one army.
    void picked(const vaward::Selection &troops);

private:
    void addForce(const Scenario &scenario, const Force &force);
    QTreeWidgetItem *addRow(QTreeWidgetItem *parent, const QString &text, const Selection &troops);
    Selection chosenOf(ForceId force) const;
    void showTicks();
    void takeTick(QTreeWidgetItem *row);

    QList<Force> m_forces;
    QList<Selection> m_chosen;
    QHash<QTreeWidgetItem *, Selection> m_rows;
};

} // namespace vaward
