#include "model/muster/Muster.h"

#include "model/army/ArmyPoints.h"
#include "model/army/ArmyText.h"
#include "model/army/Findings.h"
#include "model/exchange/Examples.h"
#include "model/muster/Collection.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class MusterTest : public QObject
{
    Q_OBJECT

    static constexpr auto byUnits = MusterRequest::Measure::Units;
    static constexpr auto byPoints = MusterRequest::Measure::Points;

    static SharedRules rulesNamed(const char *id) { return *builtInRules(DocumentId(id)); }
    static QString firstFinding(const Army &army) { return findingsOf(army).value(0).message; }
    static QString errorOf(const Result<Army> &army) { return army ? QString() : army.error().message; }

private slots:
    void armiesAreRegularVariedAndOfTheirSize()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            QSet<QString> tallies;
            const bool hasUsualSizes = rules->check(ArmyCheck::Code::ArmySize);
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const int units = hasUsualSizes ? 6 : 6 + 2 * int(seed);
                const Army army = muster({rules, byUnits, units, seed}).value();
                QCOMPARE(army.unitCount(), units);
                QCOMPARE(firstFinding(army), "");
                QVERIFY(!army.characters.isEmpty());
                QVERIFY(typeTally(army).size() >= 2);
                for (const Entry &entry : army.entries) {
                    const auto isAlike = [&](const Entry &other) {
                        return std::tie(other.division, other.type, other.quality, other.traits)
                               == std::tie(entry.division, entry.type, entry.quality, entry.traits);
                    };
                    QCOMPARE(std::ranges::count_if(army.entries, isAlike), 1);
                }
                QVERIFY(army == muster({rules, byUnits, units, seed}).value());
                tallies.insert(typeTally(army).join(','));
            }
            QVERIFY(tallies.size() >= 12);
        }
    }

    void aBudgetIsNearlySpentAndNeverPassed()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            for (std::uint64_t seed = 0; seed < 6; ++seed) {
                const int budget = rules->check(ArmyCheck::Code::ArmySize) ? 130 : 150 + 70 * int(seed);
                const Army army = muster({rules, byPoints, budget, seed}).value();
                const int points = ArmyPoints(army).total();
                QVERIFY2(points <= budget && points >= 0.97 * budget, qPrintable(pointsText(army)));
                QCOMPARE(firstFinding(army), "");
            }
        }
    }

    void someArmiesHaveMagicians()
    {
        int magicians = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Army army = muster({rulesNamed("hosts-2015"), byUnits, 18, seed}).value();
            QVERIFY(army.divisions.size() >= 2);
            for (const Character &character : army.characters)
                magicians += character.spells.isEmpty() ? 0 : 1;
        }
        QVERIFY(magicians > 2 && magicians < 12);
    }

    void keptRowsStay()
    {
        MusterRequest request{rulesNamed("hosts-2015"), byUnits, 16, 1};
        const Army first = muster(request).value();
        request.keptEntries = {first.entries.last()};
        request.keptCharacters = {*first.general()};
        request.seed = 2;
        const Army second = muster(request).value();
        QCOMPARE(second.unitCount(), 16);
        QCOMPARE(firstFinding(second), "");
        QCOMPARE(entryTitle(second, *findById(second.entries, first.entries.last().id)),
                 entryTitle(first, first.entries.last()));
        QCOMPARE(second.general()->name, first.general()->name);
        QVERIFY(typeTally(second) != typeTally(first));
    }

    void bothSidesShareACollection()
    {
        const Army owned = exampleArmy("midlish");
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Army first = muster({owned.rules, byUnits, 10, seed, owned}).value();
            const Army second = muster({owned.rules, byUnits, 11, seed, leftAfter(owned, first)}).value();
            QCOMPARE(firstFinding(first) + firstFinding(second), "");
            QVERIFY(shortfallOf(owned, {first, second}).isEmpty());
        }
        Army greedy{.rules = owned.rules};
        greedy.addUnits({.type = TypeId("knights")}, 2);
        QCOMPARE(shortfallOf(owned, {greedy, greedy}), (QList<Shortfall>{{"Knights", 4, 3}}));
    }

    void aCollectionOfAnotherSystemGivesItsCounterparts()
    {
        const SharedRules rules = rulesNamed("hosts-2012");
        const Army army = muster({rules, byUnits, 6, 1, exampleArmy("midlish")}).value();
        QVERIFY(army.ownTypes.isEmpty());
        QCOMPARE(firstFinding(army), "");
    }

    void aBudgetThatCannotBeMetSaysWhy()
    {
        const Army owned = exampleArmy("midlish");
        VERIFY_CONTAINS(errorOf(muster({owned.rules, byUnits, 22, 1, owned})), "only 21 units");
        VERIFY_CONTAINS(errorOf(muster({owned.rules, byPoints, 2000, 1, owned})), "comes to only");
        VERIFY_CONTAINS(errorOf(muster({owned.rules, byPoints, 3, 1})), "The smallest army");
        VERIFY_CONTAINS(errorOf(muster({owned.rules, byUnits, 2, 1, {}, {}, owned.entries})), "kept");
    }

    void aDiceTableGivesItsRow()
    {
        const SharedRules rules = rulesNamed("ohw-dark-ages");
        const DiceTable table{
            .rows = {{1, 3, "Raiders", "3 warband, 1 skirmishers"}, {4, 4, "", "2 zeppelins"}}};
        const Army army = musterByTable(rules, table, 2, 1).value();
        QCOMPARE(typeTally(army), (QStringList{"3 × Warband", "1 × Skirmishers"}));
        QCOMPARE(army.notes, "Raiders");
        VERIFY_CONTAINS(errorOf(musterByTable(rules, table, 4, 1)), "zeppelins");
        VERIFY_CONTAINS(errorOf(musterByTable(rules, table, 6, 1)), "no row");
    }
};

VAWARD_TEST(MusterTest)

#include "MusterTest.moc"
