#include "forms/rules/UpdateDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/common/Workspace.h"
#include "forms/rules/Prose.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"
#include "rules/set/FieldDefaults.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace vaward {

UpdateDialog::UpdateDialog(Workspace &workspace, Document document, QWidget *parent)
    : QDialog(parent), m_document(std::move(document)), m_style(workspace.distanceStyle()),
      m_choices(workspace.library().ruleSets()),
      m_chosen(named(new QComboBox, "update-rules", Tr::tr("Rules"))),
      m_changes(new ProseView("update-changes", Tr::tr("What would change"))),
      m_accept(makeButton("update-accept", Tr::tr("Use these rules"), ButtonRole::Primary))
{
    setWindowTitle(Tr::tr("Rules for %1").arg(nameOf(m_document)));
    resize(scaled(660), scaled(520));
    for (const SharedRules &rules : std::as_const(m_choices)) {
        m_chosen->addItem(rules->name.shown());
        if (rules->id == rulesOf(m_document)->id)
            m_chosen->setCurrentIndex(m_chosen->count() - 1);
    }
    QPushButton *cancel = makeButton("update-cancel", Tr::tr("Cancel"));
    auto *top = new QHBoxLayout;
    top->addWidget(makeLabel(Tr::tr("Rules")));
    top->addWidget(m_chosen, 1);
    QFrame *panel = makePanel();
    (new QVBoxLayout(panel))->addWidget(m_changes);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_accept);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(panel, 1);
    column->addLayout(buttons);
    m_accept->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_chosen, &QComboBox::currentIndexChanged, this, &UpdateDialog::preview);
    preview();
}

void UpdateDialog::preview()
{
    const SharedRules &rules = m_choices.at(m_chosen->currentIndex());
    m_update = rulesUpdate(m_document, rules, m_style);
    const bool same = areSameRules(rulesOf(m_document), rules) && !isBehind(m_document, rules);
    m_accept->setEnabled(!same && m_update.obstacle.isEmpty());
    Prose prose;
    if (same) {
        prose.paragraph(Tr::tr("It has these rules already. Choose others to see what they would change."));
        return m_changes->present(prose);
    }
    prose.paragraph({}, m_update.obstacle);
    prose.title(Tr::tr("What changes in %1").arg(nameOf(m_document)));
    prose.bullets(m_update.consequences);
    if (m_update.consequences.isEmpty())
        prose.aside(Tr::tr("Every unit keeps its figures."));
    prose.title(Tr::tr("What changes in the rules"));
    prose.differences(m_update.differences);
    if (m_update.differences.isEmpty())
        prose.aside(Tr::tr("Nothing that bears on play."));
    m_changes->present(prose);
}

} // namespace vaward
