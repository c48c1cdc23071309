#include "tests/model/game/Table.h"

#include "rules/battle/Queries.h"

using namespace vaward;
using namespace vaward::table;

class ScenarioPlayTest : public QObject
{
    Q_OBJECT

    /// B5–6 come on turn 2, and B7–8 in secret from then on a 5+.
    static Scenario ford(const QList<VictoryCondition> &victory = {})
    {
        Scenario scenario = scenarioOf(armyOf("hosts-2015", "North", QStringList(8, "infantry")),
                                       armyOf("hosts-2015", "South", QStringList(8, "infantry")));
        const ForceId south = scenario.b.forces.first().id;
        scenario.turnLimit = 3;
        scenario.first = SideId::A;
        scenario.reinforcements = {{ReinforcementId(1), {south, {}, {UnitNumber(5), UnitNumber(6)}}},
                                   {.id = ReinforcementId(2),
                                    .troops = {south, {}, {UnitNumber(7), UnitNumber(8)}},
                                    .arrival = Reinforcement::Arrival::OnRoll,
                                    .target = 5,
                                    .secret = true}};
        scenario.objectives = {{ObjectiveId(1), "The ford", Objective::Kind::Held, 1, 2, SideId::B},
                               {ObjectiveId(2), "The baggage", Objective::Kind::Achieved, 0, 3}};
        scenario.victory = victory;
        return scenario;
    }

    static inline const QString toTheEnd = "turn 3 B; phase end; next";

private slots:
    void arrivalsRaiseMorale()
    {
        Table table(ford());
        QCOMPARE(table.toBreak(SideId::B), 2);
        VERIFY_CONTAINS(table.refusalOf("arrive R1"), "before turn 2");
        VERIFY_CONTAINS(table.refusalOf("hit B5"), "not arrived");
        PLAY(table, "next; next; next; next; first B");
        VERIFY_CONTAINS(table.dues(), "Infantry (B5) and Infantry (B6)");
        QVERIFY(!table.dues().contains("B7"));
        QVERIFY(isSecret(table.state().setup(), table.piece("B7")));
        PLAY(table, "arrive R1; arrive R2 dice 4");
        QCOMPARE(table.toBreak(SideId::B), 3);
        QCOMPARE(table.dues(), "Nothing is due.");
        PLAY(table, "next; next; next; next; first B; arrive R2 dice 5");
        QCOMPARE(table.toBreak(SideId::B), 4);
        QVERIFY(!isSecret(table.state().setup(), table.piece("B7")));
    }

    void nothingTellsASecretUnitFromOneThatIsNotThere()
    {
        Table table(ford());
        for (const QString line :
             {"hit %1", "heal %1", "melee A1 %1 roll", "mark %1 x", "unmark %1 x", "skip retreat %1"})
            QCOMPARE(table.refusalOf(line.arg("B7")).replace("B7", "B9"), table.refusalOf(line.arg("B9")));
        PLAY(table, "arrive B7");
    }

    void unitsAddedInPlayRaiseMorale()
    {
        Table table(ford());
        PLAY(table, "reinforce B 3 levy infantry");
        QCOMPARE(table.left("B11"), 3);
        QCOMPARE(table.toBreak(SideId::B), 4);
        VERIFY_CONTAINS(table.refusalOf("reinforce B 2 lobsters"), "obsters");
        PLAY(table, "hit B9; correct 1 reinforce B 1 knights");
        QCOMPARE(table.typeOf("B9"), TypeId("knights"));
        QCOMPARE(table.toBreak(SideId::B), 3);
    }

    void objectiveLostAndRetaken()
    {
        Table table(ford());
        const auto morale = [&] {
            return QList{table.toBreak(SideId::A), table.toBreak(SideId::B),
                         table.state().morale(SideId::A).points};
        };
        QCOMPARE(morale(), (QList{3, 2, 0}));
        PLAY(table, "objective the ford A");
        QCOMPARE(morale(), (QList{4, 1, 2}));
        PLAY(table, "objective 1 B; objective 2 A");
        QCOMPARE(morale(), (QList{3, 2, 3}));
        VERIFY_CONTAINS(table.refusalOf("objective 2 B"), "for good");
        PLAY(table, "hit B1 4; objective 1 A");
        QCOMPARE(table.result(), "A major");
        PLAY(table, "objective 1 nobody");
        QCOMPARE(table.result(), "");
    }

    void holdingObjectives()
    {
        Table table(ford({{Goal::HoldObjectives, Grade::Minor, {}, {ObjectiveId(1)}}}));
        PLAY(table, toTheEnd);
        QCOMPARE(table.result(), "B minor");
        VERIFY_CONTAINS(table.reply(), "South held The ford");
        PLAY(table, "undo; objective 1 nobody; next");
        QCOMPARE(table.result(), "draw");
    }

    void mostPoints()
    {
        Table table(ford({{Goal::MostPoints}}));
        PLAY(table, "objective 2 A; time");
        QCOMPARE(table.result(), "A major");
        VERIFY_CONTAINS(table.reply(), "3 to 2");
    }

    void leavingByAnEdge()
    {
        Table table(ford({{.kind = Goal::ExitUnits, .side = SideId::A, .units = 2}}));
        PLAY(table, "exit A1 north; exit A2 south; exit B1 B2 north");
        QCOMPARE(table.result(), "");
        QCOMPARE(table.toBreak(SideId::A), 3);
        PLAY(table, "exit A3 north");
        QCOMPARE(table.result(), "A major");
    }

    void survivingAndBreaking()
    {
        Table table(ford({{Goal::BreakEnemy}, {Goal::Survive, Grade::Moral, SideId::B}}));
        PLAY(table, toTheEnd);
        QCOMPARE(table.result(), "B moral");
        PLAY(table, "playon; hit B1 4; hit B2 4");
        QCOMPARE(table.result(), "A major");
        QVERIFY(table.state().isOver());
    }

    void judgedAndConceded()
    {
        Table table(ford(
            {{.kind = Goal::Judged, .grade = Grade::Minor, .side = SideId::A, .text = "The bride is home"}}));
        PLAY(table, toTheEnd);
        VERIFY_CONTAINS(table.dues(), "win A minor");
        PLAY(table, "win A minor");
        QCOMPARE(table.result(), "A minor");
        VERIFY_CONTAINS(table.reply(), "The bride is home");
        PLAY(table, "undo; concede A");
        QCOMPARE(table.result(), "B major");
    }

    void specialRulesReachCombat()
    {
        Scenario scenario = ford();
        scenario.specialRules = {
            {"Veterans", "", SideId::B, {{scenario.b.forces.first().id, {}, {UnitNumber(1)}}}, {Modifier{}}},
            {"At the ford", "", SideId::B, {}, {Modifier{.value = 2}}, true}};
        const Table table(scenario);
        const auto dice = [&](const QString &unit) {
            return table.session().preview("melee A1 " + unit).wanted.last().record.roll.count;
        };
        QCOMPARE((QList{dice("B1"), dice("B2"), dice("B2,at-the-ford")}), (QList{5, 4, 6}));
        const Both<QList<TagId>> offered = table.session().preview("melee A1 B1").combat->offered;
        QVERIFY(offered.defender.contains(TagId("at-the-ford"))
                && !offered.attacker.contains(TagId("at-the-ford")));
    }
};

VAWARD_TEST(ScenarioPlayTest)
#include "ScenarioPlayTest.moc"
