#pragma once

#include "forms/common/Editing.h"

#include <QWidget>

namespace vaward {

/// The library's army, where it differs from the scenario's copy.
std::optional<Army> laterVersionOf(Workspace &workspace, const Force &force);
void takeLaterVersion(Editing<Scenario> &editing, ForceId force);

/// A strip for each of a scenario's armies that has changed in the library. Hidden while there is none.
class ArmyUpdates : public QWidget
{
public:
    ArmyUpdates(Editing<Scenario> &editing, QWidget *parent);

private:
    void refresh();
    QWidget *makeStrip(const Force &force, const Army &latest);
    QString keptKey(ForceId force) const;

    Editing<Scenario> &m_editing;
    QList<Force> m_compared;
};

} // namespace vaward
