#include "model/game/steps/Corrections.h"
#include "model/exchange/Examples.h"
#include "model/game/NewGame.h"
#include "tests/model/game/Table.h"

using namespace vaward;
using namespace vaward::table;

/// Putting an earlier step right, without losing the later ones.
class CorrectionsTest : public QObject
{
    Q_OBJECT

    static Scenario midlishAgainstHorde()
    {
        Army midlish = exampleArmy("midlish");
        midlish.characters[2].spells += idsOf<SpellId>("raise-the-dead terror");
        return scenarioOf(midlish, exampleArmy("horde"));
    }

    static QList<int> stepsPointedTo(const Table &table)
    {
        QList<int> steps;
        for (const Notice &notice : table.state().notices)
            steps.append(notice.step);
        return steps;
    }

private slots:
    void strikingOutAHitAndItsHealingLeavesTheUnitUnhurt()
    {
        Table table(midlishAgainstHorde());
        PLAY(table, "hit A3 4; heal A3 4; strike 1");
        QCOMPARE(table.left("A3"), 4);
        QCOMPARE(stepsPointedTo(table), QList{2});
        PLAY(table, "strike 2");
        QVERIFY(table.state() == GameState(table.session().scenario()));
    }

    void aCharacterKilledByHitsThatAreStruckOutLives()
    {
        Table table(midlishAgainstHorde());
        PLAY(table, "join AC3 A3; hit A3 2; hit A3 3; strike 2");
        QCOMPARE((QList{table.left("A3"), table.left("AC3")}), (QList{1, 1}));
        QCOMPARE(table.piece("AC3").with, table.piece("A3").id);
        QCOMPARE(stepsPointedTo(table), QList<int>());
    }

    void hitsThatWereSetLaterStand()
    {
        Table table(midlishAgainstHorde());
        PLAY(table, "hit A3 1; set A3 2; correct 1 hit A3 2");
        QCOMPARE(table.piece("A3").hits, 2);
    }

    void aCorrectionPointsOnlyToWhatRestedOnIt()
    {
        Table table(midlishAgainstHorde());
        PLAY(
            table,
            "hit A3 4; cast AC3 raise dice 1; raise A3; cast AC3 terror dice 1; test B1 passed; melee A1 B8 hits 1,1; correct 1 hit A3 1");
        QCOMPARE(stepsPointedTo(table), QList{3});
        PLAY(table, "strike 3");
        QVERIFY(!table.state().piece("A22"));
        QCOMPARE(stepsPointedTo(table), QList<int>());
        PLAY(table, "undo");
        QCOMPARE(table.left("A22"), 3);
    }

    void aMeleeThatRolledOtherDiceKeepsItsHitsAndIsPointedTo()
    {
        Table table(skirmish());
        PLAY(table, "hit A1 2; melee A1 B1 hits 2,1; hit B2; strike 1");
        QCOMPARE((QList{table.left("A1"), table.left("B1")}), (QList{3, 2}));
        QCOMPARE(stepsPointedTo(table), QList{2});
    }

    void correctsAnEarlierStep()
    {
        Table table(skirmish());
        PLAY(table, "hit A4 2; next; next; hit A4 2; hit B1");
        QCOMPARE(table.toBreak(SideId::A), 2);
        PLAY(table, "correct 1 hit A5 3");
        QCOMPARE((QList{table.left("A4"), table.left("A5"), table.left("B1")}), (QList{2, 1, 3}));
        QCOMPARE(table.toBreak(SideId::A), 3);
        QCOMPARE(table.state().side, SideId::B);
        PLAY(table, "correct 6 melee A1 B2 hits 1,2");
        QCOMPARE((QList{table.left("A5"), table.left("A1"), table.left("B2")}), (QList{4, 2, 3}));
        PLAY(table, "strike 1");
        QCOMPARE((QList{table.left("A4"), table.left("A1"), table.left("B2")}), (QList{2, 4, 4}));
        VERIFY_CONTAINS(table.refusalOf("strike 1"), "already");
        PLAY(table, "undo; undo; undo");
        QCOMPARE(table.left("A4"), 0);
    }

    void correctionCountsHitsBeyondTheLast()
    {
        Table table(skirmish());
        PLAY(
            table,
            "hit A4 2; hit A5 3; hit A6; hit A4 4; melee B1 A5 hits 1,0; place A6 destroyed; strike 1; strike 2; strike 3");
        QCOMPARE((QList{table.left("A4"), table.left("A5"), table.left("A6")}), (QList{0, 3, 0}));
        PLAY(table, "heal A4");
        QCOMPARE(table.left("A4"), 1);
    }

    void aCorrectionReachesTheTurnsSinceItsStep()
    {
        Table table(mixedArmy("morschauser", "Red", 6), mixedArmy("morschauser", "Blue", 6));
        PLAY(
            table,
            "hit B1 4; hit B2 1; endturn; endturn; endturn; endturn; correct 1 hit B1 1; correct 2 hit B2 4; correct 2 hit B2 2; hit B3 4");
        QList<int> lost;
        for (const GameState &end : table.session().turnEnds())
            lost.append(end.morale(SideId::B).unitsLost);
        QCOMPARE(lost, (QList{0, 0, 0, 1}));
    }

    void takingBackALossPointsToTheRollThatFollowed()
    {
        Table table(mixedArmy("ohw-dark-ages", "Red", 4), mixedArmy("ohw-dark-ages", "Blue", 4),
                    "force-morale");
        PLAY(table, "hit A1 15; morale A passed; hit A2 15; morale A passed; correct 3 hit A2 14");
        VERIFY_CONTAINS(table.dues(), "Step 4 still stands");
        QVERIFY(isReplaced(table.session().game(), 2) && !isReplaced(table.session().game(), 3)
                && !isReplaced(table.session().game(), 4));
        PLAY(table, "correct 3 hit A2 13");
        QVERIFY(isReplaced(table.session().game(), 4) && !isReplaced(table.session().game(), 5));
    }

    void aDefeatWithNoCauseLeftPointsToItsRollUntilThatIsStruckOut()
    {
        Table table(mixedArmy("ohw-dark-ages", "Red", 4), mixedArmy("ohw-dark-ages", "Blue", 4),
                    "force-morale");
        PLAY(table, "hit A1 15; morale A failed; correct 1 hit A1 14");
        QCOMPARE(table.result(), "B major");
        VERIFY_CONTAINS(table.dues(), "Step 2 still stands");
        PLAY(table, "strike 2");
        QCOMPARE(table.result(), "");
        QCOMPARE(table.dues(), "Nothing is due.");
    }
};

VAWARD_TEST(CorrectionsTest)
#include "CorrectionsTest.moc"
