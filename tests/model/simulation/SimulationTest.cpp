#include "model/game/NewGame.h"
#include "model/game/session/GameSession.h"
#include "model/game/state/GameState.h"
#include "model/scenario/ScenarioEdits.h"
#include "model/simulation/FairnessText.h"
#include "model/simulation/Omissions.h"
#include "model/simulation/Study.h"
#include "tests/support/SampleBattles.h"
#include "tests/support/TestProgram.h"

#include <numeric>
#include <set>

using namespace vaward;
using namespace vaward::samples;

namespace {

QString textsOf(const QList<Matter> &matters)
{
    QStringList texts;
    for (const Matter &matter : matters)
        texts.append(matter.text);
    return texts.join('\n');
}

} // namespace

class SimulationTest : public QObject
{
    Q_OBJECT

private slots:
    void threadsMakeNoDifference()
    {
        const auto field = battlefieldOf(exampleScenario("cattle-raid"));
        const Tally alone = simulate(field, {.battles = 18, .seed = 5, .threads = 1});
        QCOMPARE(alone.battles(), 18);
        QVERIFY(simulate(field, {.battles = 18, .seed = 5, .threads = 5}) == alone);
        QVERIFY(simulate(field, {.battles = 18, .seed = 6}) != alone);
    }

    void eachPairingIsFoughtWithEitherSideFirst()
    {
        std::set<std::tuple<Style, Style, SideId>> seen;
        for (int number = 0; number < battlesInRound; ++number) {
            const BattleSeed seed = SimulationPlan().seedOf(number);
            QVERIFY(seed.styles.a <= Style::Bold && seed.styles.b <= Style::Bold);
            seen.emplace(seed.styles.a, seed.styles.b, seed.first);
        }
        QCOMPARE(int(seen.size()), battlesInRound);
    }

    void aStoppedRunHoldsTheFirstBattles()
    {
        const auto field = battlefieldOf(skirmish(2, 2));
        Progress progress;
        const Tally stopped = simulate(field, {.battles = mostBattles, .threads = 3}, progress,
                                       [&](const Tally &) { progress.cancel(); });
        QVERIFY(stopped.battles() > 0 && stopped.battles() < mostBattles);
        Tally resumed = stopped;
        resumed += simulate(field, {.battles = 7, .from = stopped.battles()});
        QVERIFY(resumed == simulate(field, {.battles = stopped.battles() + 7}));
    }

    void theTallyAgreesWithItsBattles()
    {
        const auto field = battlefieldOf(skirmish(3, 3));
        const SimulationPlan plan{.battles = 18};
        const Tally tally = simulate(field, plan);
        BattleRunner runner(field);
        Wins wins;
        int turns = 0;
        int lost = 0;
        int firstLost = 0;
        for (int number = 0; number < plan.battles; ++number) {
            const State &end = runner.fight(plan.seedOf(number));
            wins.add(end.result->winner);
            turns += end.result->turn;
            lost += end.morale(SideId::A).unitsLost + end.morale(SideId::B).unitsLost;
            firstLost += int(isLost(end.pieces.front().place));
        }
        QVERIFY(tally.wins() == wins);
        QCOMPARE(tally.meanTurns(), turns / 18.0);
        QCOMPARE(tally.of(PieceId(0)).lost, firstLost);
        QCOMPARE(int(std::reduce(tally.falls().counts.begin(), tally.falls().counts.end())), lost);
        QVERIFY(runner.fight(plan.seedOf(tally.numberOf(Pick::BestForA))).result->winner == SideId::A);
        QVERIFY(runner.fight(plan.seedOf(tally.numberOf(Pick::BestForB))).result->winner == SideId::B);
        QVERIFY(runner.fight(plan.seedOf(tally.numberOf(Pick::Typical))).result->winner
                == tally.endings().first().first.winner);
    }

    void theCommandsOfABattleReplayInTheTracker_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : exampleScenarioNames)
            QTest::newRow(qPrintable(name)) << name;
    }

    void theCommandsOfABattleReplayInTheTracker()
    {
        QFETCH(QString, name);
        const Scenario scenario = exampleScenario(name);
        const auto field = battlefieldOf(scenario);
        const BattleSeed seed{.seed = 3};
        const auto session = GameSession::open(newGame("Again", scenario));
        VERIFY_OK(session);
        const QStringList lines = commandsOf(field, seed);
        QCOMPARE(lines.first(), "positions on");
        for (const QString &line : lines) {
            QVERIFY2(!line.contains("anyway") && !line.endsWith(" roll"), qPrintable(line));
            const Result<Reply> reply = (*session)->run(line);
            QVERIFY2(reply.has_value(), qPrintable(reply ? QString() : line + ": " + reply.error().message));
        }
        BattleRunner runner(field);
        const State &fought = runner.fight(seed);
        const State &played = (*session)->state();
        QVERIFY(played.result == fought.result);
        QCOMPARE(played.pieces.size(), fought.pieces.size());
        for (const Piece &piece : fought.pieces) {
            QCOMPARE(played[piece.id].hits, piece.hits);
            QVERIFY(played[piece.id].place == piece.place);
            QVERIFY(!piece.isUnit() || played[piece.id].base.at == piece.base.at);
        }
    }

    void aBattleThatOutlastsTheTurnLimitReplaysToo()
    {
        Scenario scenario = skirmish(4, 4);
        const auto field = battlefieldOf(scenario);
        scenario.turnLimit = 2;
        const auto session = GameSession::open(newGame("Again", scenario)).value();
        for (const QString &line : commandsOf(field, {.seed = 3}, scenario.turnLimit))
            VERIFY_OK(session->run(line));
        BattleRunner runner(field);
        const State &fought = runner.fight({.seed = 3});
        QVERIFY(fought.turn > scenario.turnLimit);
        QVERIFY(session->state().result == fought.result);
    }

    void aReplayShowsEveryMoveAndLoss()
    {
        const auto field = battlefieldOf(skirmish(4, 2));
        const BattleReplay replay = replayOf(field, {.seed = 1});
        QCOMPARE(replay.frames.first().caption, "The armies deploy");
        VERIFY_CONTAINS(replay.frames.last().caption, "Victory for North");
        qsizetype losses = 0;
        std::vector<BattleFrame::Position> stands = replay.frames.first().stands;
        for (const BattleFrame &frame : replay.frames) {
            losses += frame.losses.size();
            for (const BattleFrame::Move &move : frame.moves) {
                Point &at = stands[move.piece.place()].base.at;
                QVERIFY(move.path.first() == std::exchange(at, move.path.last()));
            }
        }
        QCOMPARE(losses, replay.end.morale(SideId::A).unitsLost + replay.end.morale(SideId::B).unitsLost);
        for (const Piece &piece : replay.end.pieces)
            QVERIFY(!piece.isOnTable() || stands[piece.id.place()].base.at == piece.base.at);
    }

    void headlines_data()
    {
        QTest::addColumn<QList<int>>("wins");
        QTest::addColumn<QString>("headline");
        const auto row = [](const QList<int> &wins, const char *headline) {
            QTest::newRow(headline) << wins << headline;
        };
        row({74, 18, 8}, "North would win about 3 games in 4");
        row({26, 54, 20}, "South would win about 2 decided games in 3");
        row({47, 44, 9}, "An even fight");
        row({44, 56, 0}, "A slight edge for South");
        row({99, 1, 0}, "North would win nearly every game");
        row({30, 10, 60}, "Most games are drawn");
        row({3, 0, 0}, "Too few battles to tell");
    }

    void headlines()
    {
        QFETCH(QList<int>, wins);
        QTEST(fairnessHeadline(GameState(skirmish(1, 1)), {{wins[0], wins[1]}, wins[2]}), "headline");
    }

    void theMarginIsNeverZero()
    {
        QCOMPARE(qRound(1000 * Wins{{1320, 610}, 70}.margin()), 21);
        QCOMPARE(qRound(1000 * Wins{{100, 0}, 0}.margin()), 18);
    }

    void whatIsLeftOutIsNamed()
    {
        Scenario scenario = skirmish(3, 3);
        QCOMPARE(omissionsOf(scenario), QStringList());
        scenario.specialRules = {{.name = "Fog"},
                                 {.name = "Fury", .modifiers = {Modifier()}, .ticked = true},
                                 {.name = "Zeal", .modifiers = {Modifier()}}};
        scenario.victory = {{.kind = Goal::Judged, .text = "Save the abbot"}};
        putReinforcement(scenario,
                         {.troops = {ForceId(1), {}, {UnitNumber(3)}}, .arrival = ArrivalRule::WhenHostSays});
        addObjective(scenario, {.name = "The abbey"});
        markObjective(scenario, addObjective(scenario, {.name = "The well"}));
        Army &army = scenario.b.forces.first().army;
        army.ownSpells = {{.id = SpellId("hex"), .name = {"Hex"}}};
        army.ownAbilities = {{.id = TagId("sly"), .name = "Sly"}};
        army.addCharacter({.abilities = {TagId("sly")}, .spells = {SpellId("hex"), SpellId("hex")}});
        QStringList names;
        for (const QString &line : omissionsOf(scenario))
            names.append(line.section(':', 0, 0));
        QCOMPARE(names,
                 QStringList({"Fog", "Fury", "Save the abbot", "Warband (A3)", "The abbey", "Hex", "Sly"}));
    }

    void whatMatters()
    {
        Scenario scenario = skirmish(3, 3);
        scenario.turnLimit = 1;
        scenario.map.depthInches = 48;
        const ObjectiveId well = addObjective(scenario, {.name = "The well", .firstHolder = SideId::B});
        addFeature(scenario, {.kind = Feature::Kind::Objective, .points = {{18, 3}}, .objective = well});
        scenario.victory = {{.kind = Goal::HoldObjectives, .objectives = {well}},
                            {.kind = Goal::ExitUnits, .side = SideId::B, .units = 4}};
        const auto field = battlefieldOf(scenario);
        const QList<Matter> late = lateGoals(*field);
        QCOMPARE(late.size(), 2);
        VERIFY_CONTAINS(late[0].text, "Even unopposed, A needs 5 turns");
        VERIFY_CONTAINS(late[1].text, "B can never do this");
        const QString matters = textsOf(mattersOf(*field, simulate(field, {.battles = 18})));
        VERIFY_CONTAINS(matters, "A1–3 Warband stay out of the fight in all battles.");
        VERIFY_CONTAINS(matters, "The well goes uncontested in all battles: B simply keeps it.");
    }

    void everyChangeLeavesAScenarioThatCanBeFought()
    {
        std::set<Change::Kind> kinds;
        for (const char *name : {"cattle-raid", "ford-at-dusk"}) {
            const Scenario scenario = exampleScenario(name);
            const auto field = battlefieldOf(scenario);
            for (const ChangeLadder &ladder : laddersFor(*field, simulate(field, {.battles = 3}))) {
                Scenario changed = scenario;
                ladder.first().apply(changed);
                QVERIFY2(changed != scenario, qPrintable(ladder.first().text));
                VERIFY_OK(Battlefield::prepare(changed));
                kinds.insert(ladder.first().kind);
            }
        }
        QCOMPARE(std::ssize(kinds), 6);
    }

    void aStudyProposesWhatEvensItUp()
    {
        Study study{.scenario = skirmish(4, 2), .plan = {.battles = 144}};
        carryOn(study, {}, [](const Study &) {});
        QVERIFY(study.stage == Study::Stage::Done);
        QVERIFY(study.tally.wins().share(SideId::A) > 0.85);
        QVERIFY(!study.proposals.isEmpty());
        std::set<Change::Kind> kinds;
        for (const Proposal &proposal : std::as_const(study.proposals))
            kinds.insert(proposal.change.kind);
        QCOMPARE(std::ssize(kinds), study.proposals.size());

        study.proposals.first().change.apply(study.scenario);
        const Wins after = simulate(battlefieldOf(study.scenario), {.battles = 72, .seed = 9}).wins();
        QVERIFY2(unevenness(after) < 0.25,
                 qPrintable(study.proposals.first().change.text + ": " + winsText(after)));
    }

    void drawsAreNotCuredByMakingItLopsided()
    {
        Study study{.scenario = skirmish(3, 3), .plan = {.battles = 360}};
        study.scenario.turnLimit = 3;
        carryOn(study, {}, [](const Study &) {});
        QVERIFY(study.tally.wins().shareDrawn() > 0.5);
        const Wins &before = study.tally.wins();
        for (const Proposal &each : std::as_const(study.proposals))
            QVERIFY2(each.wins.shareOfDecided(each.wins.leader())
                         <= std::max(0.62, before.shareOfDecided(before.leader())),
                     qPrintable(each.change.text));
    }

    void aStudyGivesTheReasonForNoVerdict()
    {
        Study study{.scenario = skirmish(2, 2)};
        study.scenario.b.forces.clear();
        carryOn(study, {}, [](const Study &) {});
        QVERIFY(!study.problem.isEmpty());
        QCOMPARE(study.tally.battles(), 0);
    }
};

VAWARD_TEST(SimulationTest)
#include "SimulationTest.moc"
