#pragma once

#include "forms/common/Workspace.h"

#include <QDialog>

class QButtonGroup;
class QLineEdit;

namespace vaward {

/// Asks for a name and a rule set.
class NewArmyDialog : public QDialog
{
public:
    explicit NewArmyDialog(Workspace &workspace, QWidget *parent = nullptr);

    /// Otherwise the rule set of the last army that was made here is chosen.
    void chooseRules(const DocumentId &id);
    /// Empty, and not yet in the library.
    Army army() const;
    void accept() override;

private:
    QWidget *makeRuleList();

    QList<SharedRules> m_rules;
    QLineEdit *m_name;
    QButtonGroup *m_choices;
};

} // namespace vaward
