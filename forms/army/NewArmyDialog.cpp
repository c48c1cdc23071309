#include "forms/army/NewArmyDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>
#include <QRadioButton>
#include <QSettings>

namespace vaward {
namespace {

constexpr QLatin1String lastRulesSetting("newArmy/rules");

} // namespace

NewArmyDialog::NewArmyDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent), m_rules(workspace.library().ruleSets()),
      m_name(named(new QLineEdit, "armyName", Tr::tr("Name"))), m_choices(new QButtonGroup(this))
{
    setObjectName("newArmyDialog");
    setWindowTitle(Tr::tr("New army"));
    m_name->setPlaceholderText(Tr::tr("New army"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(scaled(16), scaled(12), scaled(16), scaled(14));
    layout->addWidget(makeLabel(Tr::tr("New army"), TextRole::Title));
    layout->addWidget(makeLabel(Tr::tr("Name"), TextRole::Section));
    layout->addWidget(m_name);
    layout->addSpacing(scaled(6));
    layout->addWidget(makeLabel(Tr::tr("Rules"), TextRole::Section));
    layout->addWidget(makeRuleList(), 1);
    addDialogButtons(*this, Tr::tr("Create"));
    chooseRules(DocumentId(QSettings().value(lastRulesSetting).toString()));
    m_name->setFocus();
    resize(scaled(560), scaled(560));
}

QWidget *NewArmyDialog::makeRuleList()
{
    auto *list = new QWidget;
    auto *column = new QVBoxLayout(list);
    column->setSpacing(0);
    for (int place = 0; place < m_rules.size(); ++place) {
        const RuleSet &rules = *m_rules.at(place);
        const QString name = rules.name.shown();
        auto *choice = named(new QRadioButton(withoutMnemonic(name)), "rules-" + rules.id.text(), name);
        choice->setFont(bodyFont(13, QFont::DemiBold));
        choice->setChecked(place == 0);
        QLabel *description = makeParagraph(rules.prose(rules.description), TextRole::Muted);
        description->setContentsMargins(scaled(21), 0, 0, scaled(10));
        choice->setAccessibleDescription(description->text());
        m_choices->addButton(choice, place);
        column->addWidget(choice);
        column->addWidget(description);
    }
    column->addStretch();
    QFrame *panel = makePanel();
    auto *frame = new QVBoxLayout(panel);
    frame->setContentsMargins(1, 1, 1, 1);
    frame->addWidget(makeScroller(list));
    return panel;
}

void NewArmyDialog::chooseRules(const DocumentId &id)
{
    for (int place = 0; place < m_rules.size(); ++place) {
        if (m_rules.at(place)->id == id)
            m_choices->button(place)->setChecked(true);
    }
}

Army NewArmyDialog::army() const
{
    const QString name = m_name->text().simplified();
    return {.id = newDocumentId(),
            .name = name.isEmpty() ? m_name->placeholderText() : name,
            .rules = m_rules.value(m_choices->checkedId())};
}

void NewArmyDialog::accept()
{
    QSettings().setValue(lastRulesSetting, army().rules->id.text());
    QDialog::accept();
}

} // namespace vaward
