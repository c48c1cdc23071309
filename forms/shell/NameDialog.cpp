#include "forms/shell/NameDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"
#include "rules/edit/RuleParts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace vaward {

NameDialog::NameDialog(const QString &title, const QString &suggestion, const QString &acceptText,
                       QWidget *parent)
    : QDialog(parent), m_fields(new QVBoxLayout),
      m_name(named(new QLineEdit(suggestion), "name", Tr::tr("Name")))
{
    setObjectName("nameDialog");
    setWindowTitle(title);
    setMinimumWidth(scaled(460));
    m_name->setPlaceholderText(suggestion);
    m_name->selectAll();
    m_fields->addWidget(makeLabel(Tr::tr("Name"), TextRole::Section));
    m_fields->addWidget(m_name);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 16);
    column->addWidget(makeLabel(title, TextRole::Title));
    column->addLayout(m_fields, 1);
    column->addSpacing(8);
    addDialogButtons(*this, acceptText);
}

void NameDialog::offerRules(const QString &label, const QList<SharedRules> &choices,
                            const DocumentId &preferred)
{
    m_choices = choices;
    m_rules = named(new QComboBox, "rules", label);
    m_rules->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QLabel *about = makeParagraph({}, TextRole::Muted);
    about->setAlignment(Qt::AlignTop);
    about->setFixedHeight(scaled(68));
    m_fields->addSpacing(6);
    m_fields->addWidget(makeLabel(label, TextRole::Section));
    m_fields->addWidget(m_rules);
    m_fields->addWidget(about);
    setTabOrder(m_name, m_rules);

    connect(m_rules, &QComboBox::currentIndexChanged, about, [this, about] {
        const SharedRules chosen = m_choices.value(m_rules->currentIndex());
        about->setText(chosen->prose(chosen->description));
    });
    for (const SharedRules &choice : choices) {
        m_rules->addItem(choice->name.shown());
        if (choice->id == preferred)
            m_rules->setCurrentIndex(m_rules->count() - 1);
    }
}

void NameDialog::offerBareMechanics()
{
    const QString text = Tr::tr("Only its bare mechanics, without its troops, leaders and options");
    m_bare = named(new QCheckBox(text), "bare", text);
    m_fields->addWidget(m_bare);
    setTabOrder(m_rules, m_bare);
}

QString NameDialog::name() const
{
    const QString typed = m_name->text().trimmed();
    return typed.isEmpty() ? m_name->placeholderText() : typed;
}

SharedRules NameDialog::rules() const
{
    const SharedRules chosen = m_choices.value(m_rules ? m_rules->currentIndex() : 0);
    return m_bare && m_bare->isChecked() ? SharedRules(bareMechanics(*chosen)) : chosen;
}

} // namespace vaward
