#include "model/odds/HeatTable.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class HeatTableTest : public QObject
{
    Q_OBJECT

    static SharedRules hosts() { return *builtInRules(DocumentId("hosts-2015")); }

    static Result<HeatTable> tableOf(const Lineup &lineup, OddsBudget budget = {})
    {
        return heatTable(Rulebook(hosts()), CombatKind::Melee, {lineup, lineup}, budget);
    }

private slots:
    void anArmyFightsWithTheFiguresOfTheChosenRules()
    {
        Army army{.rules = hosts()};
        army.addUnits({.type = TypeId("knights")}, 3);
        army.addUnits({.type = TypeId("knights"), .quality = TagId("elite")}, 1);
        RuleSet tougher = *hosts();
        findById(tougher.types, TypeId("knights"))->figures[Figure::Strength] = 7;
        const Lineup lineup = lineupOf(army, SharedRules(tougher));
        QCOMPARE(lineup.size(), 2);
        QCOMPARE(lineup.last().name, "Knights (4)");
        QCOMPARE(lineup.first().troops.type.figures[Figure::Strength], 7);
    }

    void workPastItsBudgetIsRefused()
    {
        const Result<HeatTable> table = tableOf(lineupOf(*hosts()), {1000});
        QVERIFY(!table);
        VERIFY_CONTAINS(table.error().message, "past the limit");
    }

    void tooManyDifferentUnitsAreRefused()
    {
        const Result<HeatTable> table =
            tableOf(Lineup(HeatTable::mostEntries + 1, lineupOf(*hosts()).first()));
        QVERIFY(!table);
        VERIFY_CONTAINS(table.error().message, "room for 200 different units");
    }
};

VAWARD_TEST(HeatTableTest)
#include "HeatTableTest.moc"
