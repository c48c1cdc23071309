#include "forms/shell/restore/RestoreDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace vaward {

RestoreDialog::RestoreDialog(const QString &objectName, const Wording &wording, QWidget *parent)
    : QDialog(parent), m_table(named(new QTreeWidget, "choices", wording.title)),
      m_preview(named(new QPlainTextEdit, "preview", Tr::tr("Preview"))),
      m_empty(makeParagraph(wording.whenEmpty, TextRole::Muted)), m_extraButtons(new QHBoxLayout)
{
    setObjectName(objectName);
    setWindowTitle(wording.title);
    resize(scaled(860), scaled(500));
    m_table->setHeaderLabels(wording.columns);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setProperty("role", "roomy");
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_preview->setReadOnly(true);
    m_preview->setTabChangesFocus(true);
    m_empty->setAlignment(Qt::AlignCenter);

    QFrame *panel = makePanel();
    auto *inside = new QHBoxLayout(panel);
    inside->addWidget(m_table, 3);
    inside->addWidget(m_preview, 2);
    inside->addWidget(m_empty, 1);

    QPushButton *close = makeButton("close", Tr::tr("Close"));
    QPushButton *restore =
        makeButton("restore", Tr::tr("Restore", "a button, not the spell"), ButtonRole::Primary);
    m_rowButtons.append(restore);
    auto *buttons = new QHBoxLayout;
    buttons->addLayout(m_extraButtons);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(restore);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->addWidget(makeParagraph(wording.title, TextRole::Title));
    column->addWidget(makeParagraph(wording.introduction, TextRole::Muted));
    column->addWidget(panel, 1);
    column->addLayout(buttons);
    restore->setDefault(true);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(restore, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &RestoreDialog::showChosen);
}

void RestoreDialog::setRows(const QList<QStringList> &rows, std::function<QString(int)> describe)
{
    m_describe = nullptr;
    m_table->clear();
    m_describe = std::move(describe);
    for (const QStringList &row : rows)
        m_table->addTopLevelItem(new QTreeWidgetItem(row));
    m_table->setCurrentItem(m_table->topLevelItem(0));
    m_table->setVisible(!rows.isEmpty());
    m_preview->setVisible(!rows.isEmpty());
    m_empty->setVisible(rows.isEmpty());
    for (QPushButton *button : std::as_const(m_rowButtons))
        button->setEnabled(!rows.isEmpty());
}

int RestoreDialog::chosenRow() const
{
    return m_table->currentIndex().row();
}

QPushButton *RestoreDialog::addButton(const QString &objectName, const QString &text, bool needsRow)
{
    QPushButton *button = makeButton(objectName, text);
    m_extraButtons->addWidget(button);
    if (needsRow)
        m_rowButtons.append(button);
    return button;
}

void RestoreDialog::showChosen()
{
    m_preview->setPlainText(m_describe && chosenRow() >= 0 ? m_describe(chosenRow()) : QString());
}

} // namespace vaward
