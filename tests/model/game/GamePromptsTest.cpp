#include "model/game/NewGame.h"
#include "model/game/prompts/PieceNotes.h"
#include "rules/odds/Odds.h"
#include "tests/model/game/Table.h"

using namespace vaward;
using namespace vaward::table;

/// What a game offers, remembers and reminds of.
class GamePromptsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFlankIsRememberedUntilItsUnitStrikesBack()
    {
        Table table(armyOf("ohw-pike-shot", "Red", {"gallopers"}),
                    armyOf("ohw-pike-shot", "Blue", {"trotters"}));
        const auto ticks = [&](const PieceCode &attacker, const PieceCode &defender) {
            const Both<TagCounts> both = table.rememberedTicks(attacker, defender);
            return QList{both.attacker.keys(), both.defender.keys()};
        };
        PLAY(table, "melee A1,charging,uphill B1,flanked hits 0");
        QCOMPARE(ticks("A1", "B1"), (QList{idsOf<TagId>("uphill"), idsOf<TagId>("flanked")}));
        QCOMPARE(ticks("B1", "A1"), (QList{idsOf<TagId>(""), idsOf<TagId>("uphill")}));
        PLAY(table, "endturn; melee B1,flanked A1,uphill hits 0");
        QCOMPARE(ticks("A1", "B1"), (QList{idsOf<TagId>("uphill"), idsOf<TagId>("")}));
    }

    void aMeleeThatGoesOnIsDueOnceInEachTurn()
    {
        Table table(armyOf("ohw-dark-ages", "Red", {"infantry"}),
                    armyOf("ohw-dark-ages", "Blue", {"warband"}));
        PLAY(table, "next; next; melee A1,uphill B1 dice 1");
        QCOMPARE(table.dues(), "Nothing is due.");
        PLAY(table, "endturn");
        QCOMPARE(table.dues(), "Nothing is due.");
        PLAY(table, "next; next");
        VERIFY_CONTAINS(table.dues(), "melee B1 A1,uphill");
        PLAY(table, "melee B1 A1 dice 1");
        QCOMPARE(table.dues(), "Nothing is due.");
    }

    void onlyMeleesThatTheRulesAllowAreOffered()
    {
        Table flanked(armyOf("ohw-dark-ages", "Red", {"infantry", "infantry"}),
                      armyOf("ohw-dark-ages", "Blue", {"warband"}));
        PLAY(flanked, "phase melee; melee A1 B1 dice 1; melee A2 B1,flanked dice 1; endturn; phase melee");
        QCOMPARE(flanked.dues(), "1 melee is still to fight. [melee B1 A1]");

        Table guns(armyOf("morschauser", "Red", {"archers", "archers", "archers"}),
                   armyOf("morschauser", "Blue", {"artillery", "archers", "archers"}));
        PLAY(guns, "phase melee; melee A1 B1 hits 0,0; next");
        QCOMPARE(guns.dues(), "1 melee is still to fight. [melee A1 B1]");
        PLAY(guns, "melee A1 B1 hits 0,0");
        QCOMPARE(guns.dues(), "Nothing is due.");
        PLAY(guns, "next; next");
        QCOMPARE(guns.dues(), "1 melee is still to fight. [melee A1 B1]");
    }

    void anArmyThatMayNotAttackIsOfferedAConcession()
    {
        Table table(mixedArmy("morschauser", "Red", 2), mixedArmy("morschauser", "Blue", 2));
        PLAY(table, "hit B1 4");
        QCOMPARE(table.result(), "");
        VERIFY_CONTAINS(table.dues(), "concede B");
        PLAY(table, "reinforce B 2 archers");
        VERIFY_CONTAINS(table.reply(), "may shoot and attack again");
    }

    void remindsOfMovementAndSpecialRulesWhereTheyMatter()
    {
        Scenario scenario =
            scenarioOf(mixedArmy("ohw-pike-shot", "North", 2), mixedArmy("ohw-pike-shot", "South", 2));
        scenario.specialRules.append({.name = "Fog"});
        Table table(scenario);
        for (int phase = 0; phase < 5; ++phase) {
            QString texts;
            for (const RuleText &text : remindersOf(table.state()))
                texts += text.shown();
            QCOMPARE(texts.contains("pivots"), table.state().presentPhase().id == PhaseId("move"));
            VERIFY_CONTAINS(texts, "Fog");
            PLAY(table, "next");
        }
    }

    void remindsOfNothingTwice()
    {
        Table table(
            scenarioOf(mixedArmy("ohw-dark-ages", "North", 2), mixedArmy("ohw-dark-ages", "South", 2)));
        PLAY(table, "phase shoot");
        QString texts;
        for (const RuleText &text : remindersOf(table.state()))
            texts += text.shown();
        QCOMPARE(texts.count("No unit both moves and shoots."), 1);
    }

    void cautionsAgainstAChargeWithAmmunition()
    {
        Table table(armyOf("ohw-pike-shot", "North", {"trotters", "gallopers"}),
                    armyOf("ohw-pike-shot", "South", {"shot"}));
        const auto cautions = [&](const QString &line) {
            return table.session().preview(line).cautions.join(' ');
        };
        VERIFY_CONTAINS(cautions("melee A1 B1"), "only when out of ammunition");
        QCOMPARE(cautions("melee A2 B1"), "");
        PLAY(table, "engage B1 A1");
        QCOMPARE(cautions("melee A1 B1"), "");
        PLAY(table, "undo; ammunition A1 dice 6");
        QCOMPARE(cautions("melee A1 B1"), "");
    }

    void oddsInTurnLetEachUnitAttack()
    {
        Army army = armyOf("hosts-2015", "Red", {"infantry"});
        army.addCharacter({.type = TypeId("infantry"),
                           .integral = true,
                           .unit = UnitNumber(1),
                           .abilities = idsOf<TagId>("stratagem")});
        const Table table(army, armyOf("hosts-2015", "Blue", {"infantry,elite"}));
        const auto chance = [&](const QString &line, Role role, Span span) {
            return oddsOf(table.state().rulebook(), table.session().preview(line).combat->combat, span)
                ->chanceToWin(role);
        };
        // Stratagem helps only the defender, so attacking in turn lies between the two fixed cases.
        const QList<double> chances{chance("melee A1 B1", Role::Attacker, Span::ToFinish),
                                    chance("melee A1 B1", Role::Attacker, Span::InTurn),
                                    chance("melee B1 A1", Role::Defender, Span::InTurn),
                                    chance("melee B1 A1", Role::Defender, Span::ToFinish)};
        for (int next = 1; next < chances.size(); ++next)
            QVERIFY(chances[next] > chances[next - 1] + 0.01);
    }

    void offersNoFlankOfASquare()
    {
        Table table(armyOf("morschauser", "North", {"heavy-cavalry"}),
                    armyOf("morschauser", "South", {"pikemen"}));
        const auto offersFlank = [&] {
            return table.session().preview("melee A1 B1").combat->offered.defender.contains(TagId("flanked"));
        };
        QVERIFY(offersFlank());
        PLAY(table, "mark B1 square");
        QVERIFY(!offersFlank());
    }
};

VAWARD_TEST(GamePromptsTest)
#include "GamePromptsTest.moc"
