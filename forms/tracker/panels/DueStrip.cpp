#include "forms/tracker/panels/DueStrip.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/tracker/tasks/TaskPanel.h"
#include "rules/base/Tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QStyle>

namespace vaward {

DueStrip::DueStrip(TaskPanel &tasks, QWidget *parent) : QFrame(parent), m_tasks(tasks)
{
    named(this, "dueStrip", Tr::tr("What is due"));
    setFixedHeight(scaled(36));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    (new QHBoxLayout(this))->setContentsMargins(10, 0, 4, 0);
}

void DueStrip::refresh()
{
    const QList<Due> dues = m_tasks.session().dues();
    if (isAncestorOf(QApplication::focusWidget()))
        m_tasks.setFocus();
    clearLayout(layout());
    const QString role = dues.isEmpty() ? "" : "notice";
    if (property("role") != role) {
        setProperty("role", role);
        style()->polish(this);
        update();
    }

    auto *row = static_cast<QBoxLayout *>(layout());
    QLabel *text = dues.isEmpty() ? makeParagraph(Tr::tr("Nothing is due."), TextRole::Muted)
                                  : makeParagraph(markOf(Level::Warning) + ' ' + dues.first().text);
    text->setObjectName("due");
    row->addWidget(text, 1);
    if (!dues.isEmpty()) {
        text->setToolTip(asToolTip(dues.first().text));
        for (QPushButton *button : m_tasks.buttonsFor(dues.first()))
            row->addWidget(button);
    }
    if (dues.size() > 1) {
        QPushButton *more =
            makeButton("moreDue", Tr::tr("%n more", nullptr, int(dues.size()) - 1), ButtonRole::Quiet);
        connect(more, &QPushButton::clicked, &m_tasks, &TaskPanel::idle);
        row->addWidget(more);
    }
    for (int index = 0; index < row->count(); ++index)
        row->itemAt(index)->widget()->show();
}

void DueStrip::focusFirst()
{
    if (auto *button = findChild<QPushButton *>())
        button->setFocus(Qt::TabFocusReason);
}

} // namespace vaward
