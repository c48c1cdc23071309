#pragma once

#include "model/updates/RulesUpdate.h"

#include <QDialog>

class QComboBox;

namespace vaward {

class ProseView;
class Workspace;

/// Shows what a rule set of the library would change in an army, scenario or game, before it is accepted.
class UpdateDialog : public QDialog
{
public:
    UpdateDialog(Workspace &workspace, Document document, QWidget *parent);

    /// The document under the chosen rules.
    const Document &updated() const { return m_update.updated; }

private:
    void preview();

    Document m_document;
    DistanceStyle m_style;
    QList<SharedRules> m_choices;
    RulesUpdate m_update;
    QComboBox *m_chosen;
    ProseView *m_changes;
    QPushButton *m_accept;
};

} // namespace vaward
