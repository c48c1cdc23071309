#include "forms/rules/RemovalDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "forms/rules/Prose.h"
#include "rules/base/Tr.h"
#include "rules/edit/StaleTexts.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace vaward {

RemovalDialog::RemovalDialog(const QString &title, RuleSet before, Removal removal, QWidget *parent)
    : QDialog(parent), m_before(std::move(before)), m_removal(std::move(removal)),
      m_prose(new ProseView("removal-changes", Tr::tr("What would change")))
{
    setObjectName("removal");
    setWindowTitle(title);
    resize(scaled(680), scaled(480));
    const QString keepText = Tr::tr("Keep the rules that make an exception of it, and apply them to all");
    auto *keep = named(new QCheckBox(keepText), "removal-keep", keepText);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 16);
    column->addWidget(makeParagraph(title, TextRole::Title));
    column->addWidget(
        makeParagraph(Tr::tr("All this would change. One undo brings it back."), TextRole::Muted));
    column->addWidget(m_prose, 1);
    column->addWidget(keep);
    addDialogButtons(*this, Tr::tr("Make these changes"))->setFocus();
    connect(keep, &QCheckBox::toggled, this,
            [this](bool on) { present(on ? Exceptions::KeepRow : Exceptions::RemoveRow); });
    present(Exceptions::RemoveRow);
    keep->setVisible(m_after != outcome(Exceptions::KeepRow));
}

RuleSet RemovalDialog::outcome(Exceptions exceptions) const
{
    RuleSet rules = m_before;
    m_removal(rules, exceptions);
    return rules;
}

void RemovalDialog::present(Exceptions exceptions)
{
    m_after = outcome(exceptions);
    const QList<RuleDifference> changes = differences(m_before, m_after);
    m_changes = changes.size();
    QStringList stale;
    for (const EditorProblem &problem : staleTexts(m_after, m_before))
        stale.append(problem.text);
    Prose prose;
    prose.differences(changes);
    if (!stale.isEmpty())
        prose.heading(Tr::tr("Texts to reword afterwards"));
    prose.bullets(stale);
    m_prose->present(prose);
}

} // namespace vaward
