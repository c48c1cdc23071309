#include "model/surprise/Surprise.h"

#include "model/exchange/Examples.h"
#include "model/findings/ScenarioFindings.h"
#include "model/muster/Collection.h"
#include "model/simulation/Simulation.h"
#include "model/surprise/Pairings.h"
#include "model/surprise/Staging.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/SampleBattles.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class SurpriseTest : public QObject
{
    Q_OBJECT

    static Scenario withoutIds(Scenario scenario)
    {
        scenario.id = {};
        for (const SideId side : bothSides)
            scenario.side(side).forces.first().army.id = {};
        return scenario;
    }

private slots:
    void everySituationIsRegularAndCanBeFought()
    {
        const QList<std::pair<BattleMap, int>> tables{
            {{24, 24}, 3}, {{36, 48}, 6}, {{72, 48}, 14}, {{96, 36}, 2}};
        QVERIFY(battleSituations().size() >= 8);
        std::uint64_t seed = 0;
        for (const SharedRules &rules : allBuiltInRules()) {
            for (const BattleSituation &situation : battleSituations()) {
                const auto &[table, units] = tables[qsizetype(++seed) % tables.size()];
                const SurpriseRequest request{.rules = rules, .units = units};
                const Scenario scenario =
                    Staging(situation, rules, table, SeededDice(seed))
                        .scenarioFor(Pairings(request, seed).at(0).value(), int(seed % 7) - 3);
                QCOMPARE(findingsOf(scenario).value(0).message, "");
                for (const Feature &piece : scenario.map.features)
                    QVERIFY(piece.terrain != Terrain::Obstacle || !rules->id.text().startsWith("ohw"));
                QVERIFY(!scenario.briefing.isEmpty() && !scenario.briefing.contains('%'));
                const auto battlefield = Battlefield::prepare(scenario);
                VERIFY_OK(battlefield);
                QVERIFY(simulate(*battlefield, {.battles = 4, .threads = 1}).wins().decided() > 0);
            }
        }
    }

    void theTwoArmiesShareNoName()
    {
        const SurpriseRequest request{.rules = *builtInRules(DocumentId("hosts-2015")), .units = 16};
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const BySide<Army> armies = Pairings(request, seed).at(0).value();
            QVERIFY(armies.a.name.left(7) != armies.b.name.left(7));
            QVERIFY(!armies.a.characters.isEmpty());
            for (const Character &each : armies.a.characters)
                QCOMPARE(std::ranges::count(armies.b.characters, each.name, &Character::name), 0);
        }
    }

    /// This seed's first situation is a relief, which would come after the battle.
    void reinforcementsComeInTimeToFight()
    {
        Progress progress;
        const SurpriseRequest request{
            .rules = *builtInRules(DocumentId("hosts-2015")), .table = {48, 36}, .seed = 802'818};
        const auto field = samples::battlefieldOf(surprise(request, progress).value().scenario);
        const Tally tally = simulate(field, {.battles = 90});
        for (const Piece &piece : field->deployed().pieces)
            QVERIFY(!piece.isUnit() || piece.isOnTable() || tally.of(piece.id).fought > 15);
        QVERIFY(!field->deployed().scenario().name.contains("Relief"));
    }

    void itIsEvenAndTheSameOnAnyNumberOfThreads()
    {
        SurpriseRequest request{.rules = *builtInRules(DocumentId("ohw-dark-ages")),
                                .table = {36, 36},
                                .units = 4,
                                .seed = 3,
                                .threads = 1};
        Progress progress;
        const Surprise made = surprise(request, progress).value();
        QVERIFY(made.isEven());
        QVERIFY(progress.percent() > 0);
        const Wins again =
            simulate(samples::battlefieldOf(made.scenario), {.battles = 900, .seed = 77}).wins();
        QVERIFY(again.shareOfDecided(again.leader()) <= 0.6);
        request.threads = 3;
        QVERIFY(withoutIds(surprise(request, progress).value().scenario) == withoutIds(made.scenario));
    }

    void itSaysWhereItCouldNotEvenItUp()
    {
        const Scenario lopsided = samples::skirmish(7, 1);
        Progress progress;
        const Surprise made = surprise({.rules = lopsided.rules,
                                        .table = {36, 24},
                                        .armies = {lopsided.a.forces[0].army, lopsided.b.forces[0].army},
                                        .situation = 7},
                                       progress)
                                  .value();
        QVERIFY(!made.isEven());
        VERIFY_CONTAINS(made.verdict(), "could not");
        QCOMPARE(made.scenario.a.forces[0].army.unitCount(), 7);
    }

    void bothArmiesComeFromTheCollection()
    {
        const Army owned = exampleArmy("midlish");
        SurpriseRequest request{.rules = owned.rules, .units = 10, .collection = owned};
        const BySide<Army> armies = Pairings(request, 1).at(3).value();
        QVERIFY(shortfallOf(owned, {armies.a, armies.b}).isEmpty());
        request.units = 11;
        Progress progress;
        VERIFY_CONTAINS(surprise(request, progress).error().message, "The two sides need 22");
    }

    void cancellingGivesNothing()
    {
        Progress progress;
        progress.cancel();
        QVERIFY(!surprise({.rules = allBuiltInRules().first()}, progress));
    }
};

VAWARD_TEST(SurpriseTest)

#include "SurpriseTest.moc"
