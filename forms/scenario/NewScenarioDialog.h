#pragma once

#include "forms/common/Workspace.h"

#include <QDialog>

namespace vaward {

class ChoiceField;
class NameField;

/// Two armies make a scenario. Either may be left for later.
class NewScenarioDialog : public QDialog
{
public:
    /// `open` is the document that the window shows: an army becomes side A, and anything suggests its rules.
    NewScenarioDialog(Workspace &workspace, const std::optional<Document> &open, QWidget *parent);

    /// Not yet in the library.
    Scenario scenario() const;

private:
    void chooseArmy(SideId side, const QString &key);
    void refresh();
    QString usualName() const;

    Workspace &m_workspace;
    QList<SharedRules> m_ruleSets;
    SharedRules m_rules;
    std::array<std::optional<Army>, 2> m_armies;
    std::array<ChoiceField *, 2> m_armyFields{};
    ChoiceField *m_rulesField;
    NameField *m_name;
};

} // namespace vaward
