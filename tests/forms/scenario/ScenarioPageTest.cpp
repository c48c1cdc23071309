#include "forms/scenario/NewScenarioDialog.h"
#include "model/scenario/ScenarioEdits.h"
#include "model/scenario/ScenarioText.h"
#include "tests/forms/scenario/OpenScenario.h"
#include "tests/support/TestProgram.h"

#include <QMenu>
#include <QTreeWidget>

using namespace vaward;

namespace {

void tickTroops(const QWidget &page, const QString &text)
{
    auto *tree = gui::find<QTreeWidget>(page, "troops");
    tree->setCurrentItem(tree->findItems(text, Qt::MatchContains | Qt::MatchRecursive).first());
    QTest::keyClick(tree, Qt::Key_Space);
    gui::settle();
}

void pickArmy(const QWidget &page, const QString &button, const Army &army)
{
    gui::click(page, button);
    auto *menu = gui::find<QMenu>(page, "dropMenu");
    gui::clickItem(*menu, gui::find<QAction>(*menu, army.id.text()));
}

} // namespace

class ScenarioPageTest : public QObject
{
    Q_OBJECT

private slots:
    void twoArmiesMakeAScenario()
    {
        TestWorkspace workspace;
        const Army north = samples::army("North");
        workspace.store(north);
        workspace.store(samples::army("South", 5));
        NewScenarioDialog dialog(workspace, north, nullptr);
        gui::show(dialog);
        gui::choose(dialog, "armyB", "South");
        QCOMPARE(gui::unnamedControls(dialog), QStringList());
        gui::click(dialog, "accept");

        OpenScenario open(dialog.scenario());
        QCOMPARE(open.now().name, "North against South");
        VERIFY_CONTAINS(gui::visibleText(open.page), "5 units · morale 3");
        VERIFY_CONTAINS(gui::textOf(open.page, "finding1"), "no goal beyond");
        gui::click(open.page, "play");
        gui::click(open.page, "print");
        QVERIFY(open.workspace.played == QList<Document>{open.now()});
        QVERIFY(open.workspace.printed == open.workspace.played);
        QVERIFY(open.page.minimumSizeHint().width() <= 1366 - 230);
    }

    void aSideTakesArmiesANameAColourAndABonus()
    {
        OpenScenario open;
        const Army allies = samples::army("Allies", 4);
        const Army others = samples::army("Others", 8);
        open.workspace.store(allies);
        open.workspace.store(others);
        gui::click(open.page, "side2");
        gui::type(open.page, "sideName", "The <League>");
        gui::choose(open.page, "sideColour", "Green");
        gui::type(open.page, "moraleBonus", "2\n");
        pickArmy(open.page, "addArmy", allies);
        QCOMPARE(gui::textOf(open.page, "partInWords"), "7 units · morale 6");
        pickArmy(open.page, "swapArmy1", others);
        gui::click(open.page, "removeArmy2");
        QCOMPARE(gui::unnamedControls(open.page), QStringList());
        gui::click(open.page, "swapSides");

        const Side side = open.stored().a;
        QCOMPARE(side.name, "The <League>");
        QCOMPARE(side.colour, "#2f6b3a");
        QCOMPARE(side.forces.size(), 1);
        QVERIFY(side.forces.first().army == others);
        VERIFY_CONTAINS(gui::visibleText(open.page), "A · The <League>");
    }

    void reinforcementsLowerTheMoraleAtTheStart()
    {
        OpenScenario open(scenarioOf(samples::army("North"), samples::army("South", 8)));
        gui::click(open.page, "addReinforcement");
        tickTroops(open.page, "(B7)");
        tickTroops(open.page, "(B8)");
        gui::choose(open.page, "arrival", "die roll");
        gui::type(open.page, "arrivalTurn", "5\n");
        gui::choose(open.page, "arrivalEdge", "North");
        gui::click(open.page, "secret");
        QCOMPARE(gui::unnamedControls(open.page), QStringList());
        gui::click(open.page, "done");
        VERIFY_CONTAINS(gui::visibleText(open.page), "north edge, from turn 5 on a 4+ (secret)");
        VERIFY_CONTAINS(gui::visibleText(open.page), "morale 3, and 4 once reinforced");

        const QPointF arrow = centreOf(open.features().first());
        open.mouse.drag({arrow, {70, 24}});
        QCOMPARE(open.stored().reinforcements.first().edge, Edge::East);
        gui::click(open.page, "removePart");
        QVERIFY(open.now().reinforcements.isEmpty() && open.features().isEmpty());
    }

    void anObjectiveIsNamedHeldAndMissed()
    {
        OpenScenario open;
        gui::click(open.page, "tool-objective");
        open.mouse.click({36, 24});
        gui::type(open.page.focusWidget(), "The ford\n");
        gui::click(open.page, "addVictory");
        gui::choose(open.page, "victoryGrade", "Moral");
        gui::choose(open.page, "victorySide", "South");
        gui::click(open.page, "fixFinding1");
        QCOMPARE(victoryTexts(open.stored()),
                 QStringList({"Major victory: Break the enemy",
                              "Moral victory for B: Hold “The ford” after turn 12"}));
        QVERIFY(gui::isShown(open.page, "allWell"));

        gui::click(open.page, "objective1");
        gui::click(open.page, "removePart");
        VERIFY_CONTAINS(gui::textOf(open.page, "finding1"), "has been deleted");
        gui::click(open.page, "showFinding1");
        QVERIFY(gui::isShown(open.page, "victoryForm"));
        open.undo();
        QVERIFY(gui::isShown(open.page, "allWell"));
    }

    void aConditionShowsOnlyItsOwnFields()
    {
        OpenScenario open;
        gui::click(open.page, "addVictory");
        gui::choose(open.page, "victoryKind", "off an edge");
        gui::type(open.page, "exitUnits", "2\n");
        gui::choose(open.page, "exitEdge", "West");
        QCOMPARE(gui::textOf(open.page, "partInWords"), "Minor victory for A: Get 2 units off the west edge");
        gui::choose(open.page, "victoryKind", "players judge");
        QVERIFY(!gui::isShown(open.page, "exitUnits"));
        gui::type(open.page, "victoryText", "Burn the mill");
        QCOMPARE(open.stored().victory.last().text, "Burn the mill");
        while (!open.now().victory.isEmpty())
            open.undo();
        QVERIFY(gui::isShown(open.page, "overview"));
    }

    void aSpecialRuleGetsAModifierForChosenTroops()
    {
        OpenScenario open;
        gui::click(open.page, "addSpecialRule");
        gui::click(open.page, "addModifier");
        gui::type(open.page, "ruleName", "Ford guards");
        tickTroops(open.page, "(A2)");
        tickTroops(open.page, "(B1)");
        gui::choose(open.page, "ruleSide", "North");
        QCOMPARE(gui::unnamedControls(open.page), QStringList());

        const SpecialRule rule = open.stored().specialRules.first();
        QVERIFY(rule.troops == QList<Selection>({{ForceId(1), {}, {UnitNumber(2)}}}));
        QVERIFY(rule.modifiers
                == QList<Modifier>({{.label = {"Ford guards"}, .slot = Slot::Dice, .value = 1}}));
        gui::click(open.page, "removeModifier1");
        QVERIFY(open.now().specialRules.first().modifiers.isEmpty());
    }

    void briefingsOptionsAndTheTurnLimitAreStored()
    {
        OpenScenario open;
        gui::type(open.page, "briefing", "Dusk.");
        gui::click(open.page, "briefing-b");
        QCOMPARE(gui::textOf(open.page, "briefing"), "");
        gui::type(open.page, "briefing", "Wait.");
        gui::click(open.page, "option-orders");
        gui::click(open.page, "game1");
        gui::choose(open.page, "firstSide", "South");
        gui::type(open.page, "turnLimit", "9");
        gui::click(open.page, "play");

        const Scenario stored = open.stored();
        QCOMPARE(QStringList({stored.briefing, stored.a.briefing, stored.b.briefing}),
                 QStringList({"Dusk.", "", "Wait."}));
        QVERIFY(stored.options.contains(OptionId("orders")));
        QCOMPARE(stored.first, SideId::B);
        QCOMPARE(stored.turnLimit, 9);
        QVERIFY(open.workspace.played == QList<Document>{stored});
    }

    void aChangedArmyIsOfferedAndNeverTaken()
    {
        OpenScenario open;
        QVERIFY(!gui::isShown(open.page, "armyUpdate"));
        Army later = open.now().a.forces.first().army;
        later.addUnits({.type = later.rules->types.first().id}, 2);
        open.workspace.store(later);
        gui::settle();
        VERIFY_CONTAINS(gui::textOf(open.page, "armyUpdate"), "5 units instead of 3");
        QCOMPARE(open.stored().a.forces.first().army.unitCount(), 3);
        gui::click(open.page, "takeArmyUpdate");
        QVERIFY(open.stored().a.forces.first().army == later);
        QVERIFY(!gui::isShown(open.page, "armyUpdate"));

        open.undo();
        gui::click(open.page, "keepArmy");
        QVERIFY(!gui::isShown(open.page, "armyUpdate"));
        gui::click(open.page, "side1");
        gui::click(open.page, "updateArmy1");
        QCOMPARE(open.stored().a.forces.first().army.unitCount(), 5);
    }
};

VAWARD_TEST(ScenarioPageTest)
#include "ScenarioPageTest.moc"
