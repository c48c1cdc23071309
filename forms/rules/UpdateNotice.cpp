#include "forms/rules/UpdateNotice.h"

#include "forms/common/Controls.h"
#include "forms/common/Workspace.h"
#include "forms/rules/UpdateDialog.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace vaward {

UpdateNotice::UpdateNotice(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_text(makeParagraph()),
      m_change(new QAction(Tr::tr("Change rules…"), this))
{
    setObjectName("update-notice");
    m_text->setObjectName("update-text");
    m_change->setObjectName("change-rules");
    QPushButton *show = makeButton("update-review", Tr::tr("See what would change…"));
    QPushButton *keep = makeButton("update-decline", Tr::tr("Keep the old rules"));
    QFrame *strip = makeNotice();
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addWidget(show);
    row->addWidget(keep);
    auto *outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(strip);
    hide();
    connect(show, &QPushButton::clicked, this, &UpdateNotice::review);
    connect(m_change, &QAction::triggered, this, &UpdateNotice::review);
    connect(keep, &QPushButton::clicked, this, &UpdateNotice::decline);
    connect(&workspace.library(), &Library::changed, this, [this](const DocumentId &id) {
        if (!m_document || id != rulesOf(*m_document)->id)
            return;
        lookUpLatest();
        refresh();
    });
}

void UpdateNotice::present(const Document &document)
{
    const bool sameRules = m_document && rulesOf(*m_document)->id == rulesOf(document)->id;
    m_document = document;
    if (!sameRules)
        lookUpLatest();
    refresh();
}

void UpdateNotice::lookUpLatest()
{
    const DocumentId id = rulesOf(*m_document)->id;
    m_latest = builtInRules(id);
    if (m_latest || !m_workspace.library().find(id))
        return;
    if (const Result<Document> stored = m_workspace.library().load(id);
        stored && kindOf(*stored) == DocumentKind::Rules)
        m_latest = rulesOf(*stored);
}

void UpdateNotice::refresh()
{
    const bool offered = m_latest && isBehind(*m_document, *m_latest)
                         && m_workspace.library().remembered(declinedKey()) != m_latest->hash();
    if (offered)
        m_text->setText(
            Tr::tr("The library has another version of “%1”. Nothing changes here until you accept it.")
                .arg((*m_latest)->name.shown()));
    setVisible(offered);
}

void UpdateNotice::review()
{
    if (!m_document)
        return;
    UpdateDialog dialog(m_workspace, *m_document, window());
    if (dialog.exec() == QDialog::Accepted)
        emit accepted(dialog.updated());
}

void UpdateNotice::decline()
{
    if (const Result<> kept = m_workspace.library().remember(declinedKey(), m_latest->hash()); !kept)
        m_workspace.complain(kept.error());
    refresh();
}

QString UpdateNotice::declinedKey() const
{
    return "declined-rules/" + idOf(*m_document).text();
}

} // namespace vaward
