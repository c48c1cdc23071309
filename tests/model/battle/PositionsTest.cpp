#include "rules/battle/Engine.h"
#include "tests/model/game/Table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace vaward;
using namespace vaward::table;

/// The rules of the table, by commands.
class PositionsTest : public QObject
{
    Q_OBJECT

    /// Two Dark Age units a side, on bases of 4" by 1.5", with a river down the east of the table.
    static Scenario byTheRiver()
    {
        Scenario scenario = scenarioOf(armyOf("ohw-dark-ages", "South", {"infantry", "skirmishers"}),
                                       armyOf("ohw-dark-ages", "North", {"infantry", "infantry"}));
        scenario.map.features = {
            {.id = FeatureId(1), .terrain = Terrain::River, .points = {{60, 0}, {60, 48}}, .width = 2},
            {.id = FeatureId(2), .terrain = Terrain::Ford, .points = {{58, 40}, {62, 40}}, .width = 3},
            {.id = FeatureId(3),
             .kind = Feature::Kind::Objective,
             .points = {{20, 24}},
             .objective = ObjectiveId(1)}};
        scenario.objectives = {{.id = ObjectiveId(1), .name = "Cairn"}};
        return scenario;
    }

    static constexpr auto lineUp = "positions on; deploy A1 at 20,30 facing 0; deploy A2 at 40,30 facing 0; "
                                   "deploy B1 at 20,23 facing 180; deploy B2 at 40,20 facing 180";

    static Fault faultOfLine(const Table &table, const QString &line)
    {
        const Objection objection =
            judge(table.state().setup(), table.state(), *table.session().read(line).value().order());
        return objection.allows() ? Fault::None : objection.fault;
    }

private slots:
    void ordersAreJudged_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("line");
        QTest::addColumn<Fault>("fault");
        QTest::newRow("a full move") << ""
                                     << "move A1 to 14,30" << Fault::None;
        QTest::newRow("too far") << ""
                                 << "move A1 to 13.9,30" << Fault::TooFar;
        QTest::newRow("a bend") << ""
                                << "move A1 to 17,33 via 17,30" << Fault::NotStraight;
        QTest::newRow("a second move") << "move A1 to 19,30"
                                       << "move A1 to 18,30" << Fault::HasMoved;
        QTest::newRow("near the enemy") << ""
                                        << "move A1 to 20,25" << Fault::TooNearEnemy;
        QTest::newRow("onto the enemy") << ""
                                        << "move A1 to 20,24.2" << Fault::Overlaps;
        QTest::newRow("an attack") << ""
                                   << "move A1 to 20,24.55" << Fault::None;
        QTest::newRow("behind it") << "face A1 180"
                                   << "move A1 to 20,24.55 facing 0" << Fault::OutOfArc;
        QTest::newRow("the river") << "deploy A1 at 57,20"
                                   << "move A1 to 62.5,20" << Fault::ForbiddenGround;
        QTest::newRow("the ford") << "deploy A1 at 57,40"
                                  << "move A1 to 62.5,40" << Fault::None;
        QTest::newRow("off the table") << "deploy A1 at 20,46"
                                       << "move A1 to 20,49" << Fault::OffTable;
        QTest::newRow("a blow from afar") << ""
                                          << "melee A1 B1" << Fault::NotInContact;
        QTest::newRow("a shot") << ""
                                << "shoot A2 B2" << Fault::None;
        QTest::newRow("out of range") << "deploy B2 at 40,10"
                                      << "shoot A2 B2" << Fault::OutOfRange;
        QTest::newRow("a friend between") << "deploy A1 at 40,25"
                                          << "shoot A2 B2" << Fault::OutOfSight;
        QTest::newRow("moved, so no shot") << "move A2 to 40,29"
                                           << "shoot A2 B2" << Fault::HasMoved;
        QTest::newRow("held in melee") << "move A1 to 20,24.55; endturn"
                                       << "move B1 to 20,20" << Fault::HeldInMelee;
    }
    void ordersAreJudged()
    {
        QFETCH(QString, before);
        QFETCH(QString, line);
        Table table(byTheRiver());
        PLAY(table, lineUp);
        if (!before.isEmpty())
            PLAY(table, before);
        QTEST(faultOfLine(table, line), "fault");
    }

    void aCombatTakesItsSituationFromTheField()
    {
        Table table(byTheRiver());
        PLAY(table, lineUp);
        PLAY(table, "deploy A1 at 26,23 facing 270; move A1 to 22.8,23");
        const Request request = table.session().read("melee A1 B1").value();
        QCOMPARE(table.state().rulebook().counted(request.combatants()->defender.ticks),
                 (TagCounts{{TagId("flanked"), 1}}));
    }

    void positionsAreShownAndUndone()
    {
        Table table(byTheRiver());
        QVERIFY(!table.refusalOf("move A1 to 20,30").isEmpty());
        PLAY(table, lineUp);
        PLAY(table, "move A1 to 17.5,31 facing 45; state");
        const QJsonValue unit = QJsonDocument::fromJson(table.reply().toUtf8())["sides"][0]["units"][0];
        QCOMPARE(unit["at"].toObject(),
                 (QJsonObject{{"x", 17.5}, {"y", 31}, {"facing", 45}, {"width", 4}, {"depth", 1.5}}));
        QCOMPARE(GameSession::open(table.session().game()).value()->state(), table.state());
        PLAY(table, "undo");
        QCOMPARE(table.piece("A1").base.at, (Point{20, 30}));
        PLAY(table, "deploy A1 at D3");
        QCOMPARE(table.piece("A1").base.at, (Point{18, 30}));
        for (const char *bad : {"deploy A1 at 20", "deploy A1 at nan,3", "deploy A1 at Z9",
                                "move A1 to 20,30 facing north", "move A1 to 20,30 via"})
            QVERIFY2(!table.refusalOf(bad).isEmpty(), bad);
    }

    void anObjectiveGoesToTheSideThatIsAloneThere()
    {
        Table table(byTheRiver());
        PLAY(table, lineUp);
        PLAY(table, "move A1 to 20,27; endturn; endturn");
        QCOMPARE(table.state().holderOf(ObjectiveId(1)), std::nullopt);
        PLAY(table, "deploy B1 at 20,10; endturn");
        QCOMPARE(table.state().holderOf(ObjectiveId(1)), SideId::A);
    }

    void theCommanderPlaysATurnAsOrdinarySteps()
    {
        Table table(byTheRiver());
        QVERIFY(!table.refusalOf("auto A").isEmpty());
        PLAY(table, lineUp);
        QVERIFY(!table.refusalOf("auto B").isEmpty());
        const GameState before = table.state();
        const int steps = table.session().game().head;
        PLAY(table, "auto A bold");
        QCOMPARE(table.state().side, SideId::B);
        QVERIFY(table.piece("B1").hits + table.piece("B2").hits > 0);
        while (table.session().game().head > steps)
            PLAY(table, "undo");
        QCOMPARE(table.state(), before);
    }
};

VAWARD_TEST(PositionsTest)
#include "PositionsTest.moc"
