#include "forms/odds/OddsDialog.h"
#include "forms/odds/OddsBar.h"
#include "rules/edit/RuleEdits.h"
#include "rules/odds/OddsText.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/Gui.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestWorkspace.h"

#include <QTableWidget>

using namespace vaward;

class OddsDialogTest : public QObject
{
    Q_OBJECT

    static SharedRules hosts() { return *builtInRules(DocumentId("hosts-2015")); }

    /// Two types with one die each. A unit falls to one hit, on 4 or more, and the attacker strikes first.
    static SharedRules duel(const QString &name, const std::function<void(RuleSet &)> &edit = {})
    {
        RuleSet rules{.id = newDocumentId(), .name = {name}, .course = {.bothStrike = false}};
        for (const char *id : {"red", "blue"}) {
            UnitType type{.id = TypeId(id), .name = {id}};
            type.figures[Figure::Strength] = type.figures[Figure::MeleeDice] = 1;
            rules.types.append(type);
        }
        if (edit)
            edit(rules);
        return SharedRules(rules);
    }

    static SharedRules horde(int strength, int dice)
    {
        return duel("Horde", [=](RuleSet &rules) {
            rules.course.bothStrike = true;
            for (UnitType &type : rules.types) {
                type.figures[Figure::Strength] = strength;
                type.figures[Figure::MeleeDice] = dice;
            }
        });
    }

    static QString described(const QWidget &root, const QString &name)
    {
        return gui::find(root, name)->accessibleDescription();
    }

private slots:
    void theBarGivesTheChancesToAFinish()
    {
        const Rulebook rulebook(duel("Duel"));
        OddsBar bar;
        bar.present(rulebook, {CombatKind::Melee, {{rulebook.rules().types[0]}, {rulebook.rules().types[1]}}},
                    {"A1", "B8"}, {Qt::blue, Qt::red});
        QCOMPARE(described(bar, "odds-bar"), "A1 to win 67%, B8 to win 33%");
    }

    void rulesWithOtherTypesAreComparedByPairs()
    {
        TestWorkspace workspace;
        const SharedRules other = duel("Other", [](RuleSet &rules) {
            rules.types = {rules.types[0]};
            rules.types[0].id = TypeId("green");
            rules.types[0].name = {"green"};
            rules.types[0].figures[Figure::MeleeDice] = 2;
        });
        workspace.store(other);
        OddsDialog dialog(workspace, duel("Duel"));
        gui::show(dialog);
        gui::click(dialog, "view-heat");
        gui::choose(dialog, "second-rules", "Other");
        QCOMPARE(gui::textOf(dialog, "heat-summary"), "The two have no fight in common.");
        gui::whenDialogOpens([](QDialog &pairing) {
            gui::choose(pairing, "pair-blue", "green");
            gui::click(pairing, "accept");
        });
        gui::click(dialog, "pair-types");
        VERIFY_CONTAINS(gui::textOf(dialog, "heat-summary"), "67% on the left and 80% on the right");
    }

    void aMatchupShowsItsDistribution()
    {
        TestWorkspace workspace;
        OddsDialog dialog(workspace, duel("Duel"));
        gui::show(dialog);
        QCOMPARE(described(dialog, "defender-left"), "0 left: 66.7%, 1 left: 33.3%");
        gui::click(dialog, "span-round");
        QCOMPARE(described(dialog, "defender-left"), "0 left: 50.0%, 1 left: 50.0%");
        QCOMPARE(gui::unnamedControls(dialog), QStringList());
    }

    void twoRuleSetsStandSideBySide()
    {
        TestWorkspace workspace;
        workspace.store(duel("Harder duel", [](RuleSet &rules) { rules.melee.target = 6; }));
        OddsDialog dialog(workspace, duel("Duel"));
        gui::show(dialog);
        gui::choose(dialog, "second-rules", "Harder duel");
        QCOMPARE(described(*gui::find(dialog, "second-report"), "odds-bar"),
                 "red to win 55%, blue to win 45%");
        gui::click(dialog, "view-heat");
        QCOMPARE(gui::find<QTableWidget>(dialog, "first-map")->item(0, 1)->text(), "67%");
        QCOMPARE(gui::find<QTableWidget>(dialog, "second-map")->item(0, 1)->text(), "55%\n−12");
        VERIFY_CONTAINS(gui::textOf(dialog, "heat-summary"),
                        "lasts 2.0 rounds on the left and 6.0 on the right");
    }

    void rulesWithOtherTypesGetTheirOwnUnits()
    {
        TestWorkspace workspace;
        OddsDialog dialog(workspace, duel("Duel"));
        gui::show(dialog);
        gui::choose(dialog, "second-rules", "Morschauser");
        gui::choose(*gui::find(dialog, "second-units"), "attacker-type", "Pikemen");
        VERIFY_CONTAINS(described(*gui::find(dialog, "second-report"), "odds-bar"), "Pikemen to win");
        QCOMPARE(described(*gui::find(dialog, "first-report"), "odds-bar"),
                 "red to win 67%, blue to win 33%");
    }

    void anOptionIsComparedWithItsAbsence()
    {
        TestWorkspace workspace;
        OddsDialog dialog(workspace, duel("Duel", [](RuleSet &rules) {
                              rules.options = {{OptionId("fury"), {"Fury"}}};
                              rules.modifiers = {{.label = {"fury"}, .option = OptionId("fury")}};
                          }));
        gui::show(dialog);
        gui::choose(dialog, "second-rules", "Duel");
        gui::click(dialog, "second-option-fury");
        QCOMPARE(described(*gui::find(dialog, "first-report"), "odds-bar"),
                 "red to win 67%, blue to win 33%");
        QCOMPARE(described(*gui::find(dialog, "second-report"), "odds-bar"),
                 "red to win 80%, blue to win 20%");
    }

    void armyMeetsArmyAndACellOpensItsFight()
    {
        TestWorkspace workspace;
        Army army{.id = newDocumentId(), .name = "Host", .rules = hosts()};
        army.addUnits({.type = TypeId("knights"), .quality = TagId("elite")}, 2);
        army.addUnits({.type = TypeId("artillery")}, 1);
        workspace.store(army);
        OddsDialog dialog(workspace, hosts());
        gui::show(dialog);
        gui::click(dialog, "view-heat");
        gui::choose(dialog, "heat-attackers", "Host");
        gui::choose(dialog, "heat-defenders", "Host");
        auto *map = gui::find<QTableWidget>(dialog, "first-map");
        QCOMPARE(map->rowCount(), 2);
        QCOMPARE(map->item(1, 0)->text(), "–");
        const QString chance = map->item(0, 1)->text();
        map->setFocus();
        map->setCurrentCell(0, 1);
        gui::press(dialog, "Return");
        QVERIFY(gui::isShown(dialog, "attacker-tag-elite"));
        VERIFY_CONTAINS(described(dialog, "odds-bar"), "Knights to win " + chance);
    }

    void aFightThatCannotEndIsReported()
    {
        TestWorkspace workspace;
        OddsDialog dialog(workspace, horde(3, 0));
        gui::show(dialog);
        VERIFY_CONTAINS(gui::textOf(dialog, "fates"), "never ends is 100%");
    }

    void longWorkLeavesTheWindowFreeAndCanBeCancelled()
    {
        TestWorkspace workspace;
        OddsDialog dialog(workspace, horde(100, 200));
        gui::show(dialog);
        gui::click(dialog, "matchup-cancel");
        QCOMPARE(gui::textOf(dialog, "matchup-status"), "The odds were not worked out.");
        QVERIFY(!gui::isShown(dialog, "fates"));
    }

    void workThatIsNotCancelledArrives()
    {
        const Rulebook rulebook(horde(50, 10));
        OddsBar bar;
        bar.present(rulebook, {CombatKind::Melee, {{rulebook.rules().types[0]}, {rulebook.rules().types[1]}}},
                    {"A1", "B8"}, {Qt::blue, Qt::red});
        QCOMPARE(described(bar, "odds-bar"), "");
        QTRY_VERIFY_WITH_TIMEOUT(described(bar, "odds-bar").startsWith("A1 to win"), 60'000);
    }
};

VAWARD_TEST(OddsDialogTest)
#include "OddsDialogTest.moc"
