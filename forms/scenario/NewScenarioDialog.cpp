#include "forms/scenario/NewScenarioDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "forms/scenario/ArmyChoice.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"

#include <QFormLayout>

namespace vaward {

NewScenarioDialog::NewScenarioDialog(Workspace &workspace, const std::optional<Document> &open,
                                     QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_ruleSets(workspace.library().ruleSets()),
      m_rules(open ? rulesOf(*open) : m_ruleSets.value(0)),
      m_rulesField(new ChoiceField("rules", Tr::tr("Rules"),
                                   [this](const QString &key) {
                                       for (const SharedRules &rules : std::as_const(m_ruleSets)) {
                                           if (rules->id.text() == key)
                                               m_rules = rules;
                                       }
                                       refresh();
                                   })),
      m_name(new NameField("name", Tr::tr("Name"), [](const QString &) {}))
{
    setObjectName("newScenarioDialog");
    setWindowTitle(Tr::tr("New scenario"));
    setMinimumWidth(scaled(520));
    if (const Army *army = open ? std::get_if<Army>(&*open) : nullptr)
        m_armies[0] = *army;

    auto *column = new QVBoxLayout(this);
    column->setSpacing(scaled(12));
    column->addWidget(
        makeParagraph(Tr::tr("Two armies are enough to play. The map, objectives and briefings can follow."),
                      TextRole::Muted));
    auto *form = new QFormLayout;
    column->addLayout(form);
    form->addRow(Tr::tr("Name"), m_name);
    for (const SideId side : bothSides) {
        const QString title = Tr::tr("Side %1").arg(letterOf(side));
        m_armyFields[size_t(side)] =
            new ChoiceField(QString("army") + letterOf(side), title,
                            [=, this](const QString &key) { chooseArmy(side, key); });
        form->addRow(title, m_armyFields[size_t(side)]);
    }
    form->addRow(Tr::tr("Rules"), m_rulesField);
    addDialogButtons(*this, Tr::tr("Create"));
    refresh();
}

void NewScenarioDialog::chooseArmy(SideId side, const QString &key)
{
    const std::optional<Army> &army = m_armies[size_t(side)] =
        key.isEmpty() ? std::nullopt : offeredArmy(m_workspace, key);
    if (army && (side == SideId::A || !m_armies[0]))
        m_rules = army->rules;
    refresh();
}

void NewScenarioDialog::refresh()
{
    for (const SideId side : bothSides) {
        // A list keeps its order while the arrow keys go through it.
        const std::optional<Army> &other = m_armies[size_t(enemyOf(side))];
        const QList<Offer> offers = QList<Offer>{{{}, Tr::tr("Choose later")}}
                                    + armyOffers(m_workspace, other ? other->rules->id : DocumentId());
        const std::optional<Army> &army = m_armies[size_t(side)];
        m_armyFields[size_t(side)]->present(offers, army ? army->id.text() : QString());
    }
    m_rulesField->present(ruleSetOffers(m_ruleSets), m_rules->id.text(), m_rules->name.shown());
    m_name->setPlaceholderText(usualName());
}

QString NewScenarioDialog::usualName() const
{
    const auto &[first, second] = m_armies;
    return first && second ? scenarioOf(*first, *second).name : Tr::tr("New scenario");
}

Scenario NewScenarioDialog::scenario() const
{
    const QString typed = m_name->text().trimmed();
    Scenario made{.id = newDocumentId(),
                  .name = typed.isEmpty() ? usualName() : typed,
                  .rules = m_rules,
                  .turnLimit = m_rules->turnLimit};
    if (m_workspace.distanceStyle().unit.value_or(m_rules->scale.unit) == DistanceUnit::Centimetres)
        made.map = {180 / 2.54, 120 / 2.54, DistanceUnit::Centimetres};
    for (const SideId side : bothSides) {
        if (const std::optional<Army> &army = m_armies[size_t(side)])
            made.addForce(side, *army);
    }
    return made;
}

} // namespace vaward
