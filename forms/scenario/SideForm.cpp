#include "forms/common/Theme.h"
#include "forms/scenario/ArmyChoice.h"
#include "forms/scenario/ArmyUpdates.h"
#include "forms/scenario/Forms.h"
#include "forms/scenario/PartForm.h"
#include "model/army/ArmyText.h"
#include "model/library/Library.h"
#include "model/scenario/ScenarioEdits.h"
#include "rules/base/Tr.h"
#include "rules/wording/ModifierSentence.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QMenu>

namespace vaward {
namespace {

/// One side: its armies, name, colour and morale.
class SideForm : public PartForm<Side>
{
public:
    SideForm(Editing<Scenario> &editing, SideId side) : PartForm(editing, "sideForm"), m_side(side)
    {
        setHeading(Tr::tr("Side %1").arg(letterOf(side)));
        NameField *name = addText("sideName", Tr::tr("Name"), &Side::name);
        onRefresh([=, this] { name->setPlaceholderText(part().shownName()); });
        addArmies();
        addColour();
        addNumber("moraleBonus", Tr::tr("Morale bonus"), &Side::moraleBonus, -mostMoraleBonus,
                  mostMoraleBonus);
        showWhile(addNumber("moraleDice", Tr::tr("Dice rolled at each loss"), &Side::moraleDice, 1, 3),
                  [this] { return scenario().rules->breakRule.kind == BreakRule::Kind::RollsEachLoss; });
        addNote(
            "partInWords", [this] { return strengthText(scenario(), m_side); }, TextRole::Strong);
        addNote("moraleWorking",
                [this] { return sentenceCase(strengthOf(scenario(), m_side).atStart.sentence().shown()); });
    }

private:
    const Side *partOf(const Scenario &whole) const override { return &whole.side(m_side); }
    void put(Scenario &whole, const Side &side) const override { whole.side(m_side) = side; }

    void addColour()
    {
        const QList<Offer> palette{
            {{}, Tr::tr("The usual")},     {"#27508f", Tr::tr("Blue")},  {"#a8431f", Tr::tr("Red")},
            {"#2f6b3a", Tr::tr("Green")},  {"#9a7410", Tr::tr("Gold")},  {"#6a3d8f", Tr::tr("Purple")},
            {"#c2611a", Tr::tr("Orange")}, {"#33343a", Tr::tr("Black")}, {"other", Tr::tr("Another…")}};
        auto *field = new ChoiceField("sideColour", Tr::tr("Colour"), [this](QString colour) {
            if (colour == "other") {
                const QColor mixed =
                    QColorDialog::getColor(theme().of(m_side, part()), this, Tr::tr("Colour"));
                colour = mixed.isValid() ? mixed.name() : part().colour;
            }
            edit(Tr::tr("Colour"), [&](Side &side) { side.colour = colour; });
            refresh();
        });
        addField(field);
        onRefresh([=, this] { field->present(palette, part().colour, part().colour); });
    }

    void addArmies()
    {
        auto *armies = named(new QWidget, "armies", Tr::tr("Armies"));
        auto *rows = new QVBoxLayout(armies);
        rows->setContentsMargins({});
        addField(armies);
        onRefresh([=, this] {
            if (m_shown == part().forces)
                return;
            m_shown = part().forces;
            if (armies->isAncestorOf(focusWidget()))
                m_addArmy->setFocus();
            clearLayout(rows);
            for (int index = 0; index < m_shown.size(); ++index)
                rows->addWidget(makeArmyCard(m_shown[index], QString::number(index + 1)));
            orderTabsAsLaidOut(*this);
        });
        m_addArmy = addButton("addArmy", "+ " + Tr::tr("Army"), [this] {
            offerArmies(*m_addArmy, Tr::tr("Add an army"),
                        [this](Scenario &changed, const Army &army) { addArmy(changed, m_side, army); });
        });
    }

    QWidget *makeArmyCard(const Force &force, const QString &number)
    {
        const ForceId id = force.id;
        QFrame *card = makePanel();
        auto *column = new QVBoxLayout(card);
        column->setContentsMargins(scaled(8), scaled(6), scaled(8), scaled(4));
        column->setSpacing(scaled(2));
        for (QLabel *line : {makeParagraph(force.army.name, TextRole::Strong),
                             makeParagraph(armySummary(force.army) + " · " + force.army.rules->name.shown(),
                                           TextRole::Small)}) {
            line->setMinimumWidth(1);
            column->addWidget(line);
        }
        auto *buttons = new QHBoxLayout;
        buttons->setSpacing(0);
        column->addLayout(buttons);
        const auto addAction = [&](const char *objectName, const QString &text,
                                   const std::function<void(QWidget &)> &act) {
            QPushButton *button = makeButton(objectName + number, text, ButtonRole::Quiet);
            connect(button, &QPushButton::clicked, this, [=] { act(*button); });
            buttons->addWidget(button);
        };
        addAction("swapArmy", Tr::tr("Swap…"), [=, this](QWidget &button) {
            offerArmies(button, Tr::tr("Swap an army"),
                        [id](Scenario &changed, const Army &army) { replaceArmy(changed, id, army); });
        });
        addAction("editArmy", Tr::tr("Edit"), [this, army = force.army](QWidget &) { openInLibrary(army); });
        if (laterVersionOf(editing().workspace(), force))
            addAction("updateArmy", Tr::tr("Update"),
                      [=, this](QWidget &) { takeLaterVersion(editing(), id); });
        addAction("removeArmy", Tr::tr("Remove"), [=, this](QWidget &) {
            editing().change(Tr::tr("Remove an army"), [id](Scenario &changed) { removeForce(changed, id); });
        });
        buttons->addStretch();
        return card;
    }

    /// An army that came inside the scenario's file is put into the library first.
    void openInLibrary(const Army &army)
    {
        Workspace &workspace = editing().workspace();
        if (workspace.library().find(army.id) || workspace.store(army))
            workspace.open(army.id);
    }

    void offerArmies(QWidget &button, const QString &step,
                     const std::function<void(Scenario &, const Army &)> &take)
    {
        dropMenu(button, [&](QMenu &menu) {
            for (const Offer &offer : armyOffers(editing().workspace(), scenario().rules->id)) {
                addMenuItem(menu, offer, [=, this] {
                    if (const std::optional<Army> army = offeredArmy(editing().workspace(), offer.key))
                        editing().change(step, [&](Scenario &changed) { take(changed, *army); });
                });
            }
            menu.addSeparator();
            addMenuItem(menu, {"pasteArmy", Tr::tr("Paste a list into the library…")},
                        [this] { editing().workspace().pasteList(); });
        });
    }

    SideId m_side;
    QList<Force> m_shown;
    QPushButton *m_addArmy = nullptr;
};

} // namespace

ScenarioForm *makeSideForm(Editing<Scenario> &editing, SideId side)
{
    return new SideForm(editing, side);
}

} // namespace vaward
