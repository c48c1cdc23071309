#include "model/commander/BattleRunner.h"
#include "model/exchange/Examples.h"
#include "rules/battle/Contact.h"
#include "rules/battle/Engine.h"
#include "rules/battle/Queries.h"
#include "tests/model/game/Table.h"
#include "tests/support/RandomRules.h"
#include "tests/support/SampleBattles.h"

#include <QPolygonF>
#include <QTransform>

using namespace vaward;
using namespace vaward::table;

namespace {

/// Checks a battle with Qt's geometry in place of the engine's.
class Referee final : public BattleWatcher
{
public:
    explicit Referee(const Setup &setup) : m_setup(setup) {}

    QString fault;
    QSet<size_t> kinds;

    void saw(const Order &order, const QList<int> &, const State &before, const State &after) override
    {
        kinds.insert(order.index());
        const auto require = [&](bool holds, const char *otherwise) {
            if (!holds && fault.isEmpty())
                fault = QString("turn %1, order of kind %2: %3")
                            .arg(before.turn)
                            .arg(order.index())
                            .arg(otherwise);
        };
        require(judge(m_setup, before, order).allows(), "it is against the rules");
        if (const auto *melee = std::get_if<order::Melee>(&order);
            melee && before[melee->attacker.piece].isUnit())
            require(outline(before[melee->attacker.piece].base, 0.11)
                        .intersects(outline(before[melee->defender.piece].base, 0)),
                    "a blow from afar");
        if (const auto *move = std::get_if<order::Advance>(&order);
            move && before[move->piece].isUnit() && !m_setup.routine(Routine::Kind::VariableMove)) {
            constexpr double road = 3.05;
            require((after[move->piece].base.at - before[move->piece].base.at).length()
                        <= m_setup.field->inches(before[move->piece].figure(Figure::Move)) + road,
                    "a long move");
        }
        for (const Piece &unit : after.pieces) {
            if (!takesRoom(unit)
                || (unit.id.place() < before.pieces.size() && takesRoom(before[unit.id])
                    && unit.base == before[unit.id].base))
                continue;
            for (const Piece &other : after.pieces)
                require(other.id == unit.id || !takesRoom(other)
                            || !outline(unit.base, -0.01).intersects(outline(other.base, 0)),
                        "bases overlap");
        }
    }

private:
    static QPolygonF outline(const Base &base, double margin)
    {
        const QPointF half(base.halfWidth + margin, base.halfDepth + margin);
        return QTransform::fromTranslate(base.at.x, base.at.y)
            .rotate(base.facing)
            .map(QPolygonF(QRectF(-half, half)));
    }

    const Setup &m_setup;
};

/// Keeps the state at the end of a turn.
class LastMoves final : public BattleWatcher
{
public:
    explicit LastMoves(int turn) : m_turn(turn) {}

    State state;

    void saw(const Order &, const QList<int> &, const State &, const State &after) override
    {
        if (after.turn <= m_turn)
            state = after;
    }

private:
    int m_turn;
};

class SpellCounter final : public BattleWatcher
{
public:
    BySide<int> hitsOn;
    BySide<int> healedOn;

    void saw(const Order &order, const QList<int> &, const State &before, const State &after) override
    {
        if (const auto *cast = std::get_if<order::Cast>(&order)) {
            const Piece &target = after[cast->targets.first()];
            const int hits = target.hits - before[target.id].hits;
            (hits > 0 ? hitsOn : healedOn)[target.side] += std::abs(hits);
        }
    }
};

class FormationCounter final : public BattleWatcher
{
public:
    int squares = 0;
    int deepMelees = 0;

    void saw(const Order &order, const QList<int> &, const State &before, const State &) override
    {
        squares += int(std::holds_alternative<order::AddMarker>(order));
        if (const auto *melee = std::get_if<order::Melee>(&order))
            deepMelees += int(bool(rearUnitOf(before, before[melee->defender.piece])));
    }
};

} // namespace

class CommanderTest : public QObject
{
    Q_OBJECT

    struct Tally
    {
        BySide<int> wins;
        int draws = 0;
    };

    static QList<Scenario> examples()
    {
        QList<Scenario> scenarios;
        for (const Document &document : exampleDocuments()) {
            if (const auto *scenario = std::get_if<Scenario>(&document))
                scenarios.append(*scenario);
        }
        return scenarios;
    }

    static Tally fight(const Scenario &scenario, int battles,
                       BySide<Style> styles = {Style::Steady, Style::Steady})
    {
        BattleRunner runner(Battlefield::prepare(scenario).value());
        Tally tally;
        for (int number = 0; number < battles; ++number) {
            const std::optional<SideId> winner =
                runner.fight({styles, 1, number, bothSides[size_t(number % 2)]}).result.value().winner;
            ++(winner ? tally.wins[*winner] : tally.draws);
        }
        return tally;
    }

    static Scenario pitched(const QString &rules, int first, int second)
    {
        Scenario scenario = scenarioOf(mixedArmy(rules, "South", first), mixedArmy(rules, "North", second));
        scenario.turnLimit = 0;
        return scenario;
    }

    static Scenario footAgainstFoot(const QList<Feature> &features)
    {
        Scenario scenario = scenarioOf(armyOf("ohw-dark-ages", "South", QStringList(4, "infantry")),
                                       armyOf("ohw-dark-ages", "North", {"infantry"}));
        scenario.turnLimit = 0;
        scenario.map.features = features;
        return scenario;
    }

    static void addSystems()
    {
        QTest::addColumn<QString>("rules");
        for (const char *id : {"hosts-2015", "hosts-2012", "morschauser", "ohw-pike-shot", "ohw-dark-ages"})
            QTest::newRow(id) << id;
    }

private slots:
    void aRefereeFindsNoFault()
    {
        QList<Scenario> scenarios = examples();
        for (const Scenario &example : examples()) {
            scenarios.append(scenarioOf(armyWithEverything(example.rules, "South"),
                                        armyWithEverything(example.rules, "North")));
            for (const Option &option : example.rules->options)
                scenarios.last().options.append(option.id);
        }
        QSet<size_t> kinds;
        for (const Scenario &scenario : std::as_const(scenarios)) {
            const std::shared_ptr<const Battlefield> battlefield = Battlefield::prepare(scenario).value();
            BattleRunner runner(battlefield);
            for (int number = 0; number < int(allStyles.size()); ++number) {
                Referee referee(battlefield->setup());
                const State &end =
                    runner.fight({{allStyles[size_t(number)], Style::Steady}, 3, number}, &referee);
                QVERIFY2(referee.fault.isEmpty(), qPrintable(scenario.name + ": " + referee.fault));
                QCOMPARE(faultOf(battlefield->setup(), end), "");
                kinds += referee.kinds;
            }
        }
        using namespace order;
        for (const Order &kind : {Order(Shoot{}), Order(Cast{}), Order(Control{}), Order(Reroll{}),
                                  Order(RollOrders{}), Order(Rally{}), Order(Join{}), Order(Arrive{}),
                                  Order(Pursue{}), Order(Face{}), Order(SwitchAmmunition{})})
            QVERIFY2(kinds.contains(kind.index()), qPrintable(QString::number(kind.index())));
    }

    void aBattleRestsOnItsSeedAlone()
    {
        for (const Scenario &scenario : examples()) {
            BattleRunner used(Battlefield::prepare(scenario).value());
            used.fight({.number = 1});
            QCOMPARE(used.fight({.number = 2}),
                     BattleRunner(Battlefield::prepare(scenario).value()).fight({.number = 2}));
        }
    }

    void mirroredArmiesAreEvenAndFight_data() { addSystems(); }
    void mirroredArmiesAreEvenAndFight()
    {
        QFETCH(QString, rules);
        const Tally tally = fight(pitched(rules, 6, 6), 200);
        QVERIFY2(tally.draws <= 30, qPrintable(QString::number(tally.draws)));
        QVERIFY2(std::abs(tally.wins.a - tally.wins.b) <= 42, qPrintable(QString::number(tally.wins.a)));
    }

    void nineBeatSix_data() { addSystems(); }
    void nineBeatSix()
    {
        QFETCH(QString, rules);
        QVERIFY(fight(pitched(rules, 6, 9), 40).wins.b >= 30);
    }

    void anArmyFindsAFarBridge()
    {
        const Feature river{
            .id = FeatureId(1), .terrain = Terrain::River, .points = {{0, 24}, {72, 24}}, .width = 2};
        const Feature bridge{
            .id = FeatureId(2), .terrain = Terrain::Bridge, .points = {{68, 22}, {68, 26}}, .width = 2};
        QVERIFY(!Battlefield::prepare(footAgainstFoot({river})));
        QVERIFY(fight(footAgainstFoot({river, bridge}), 20).wins.a >= 16);
    }

    void anArmyGetsRoundABay()
    {
        const Feature bay{
            .id = FeatureId(1),
            .terrain = Terrain::Lake,
            .points = {{16, 38}, {16, 18}, {56, 18}, {56, 38}, {50, 38}, {50, 24}, {22, 24}, {22, 38}},
            .angular = true};
        QVERIFY(fight(footAgainstFoot({bay}), 20).wins.a >= 16);
    }

    void anArmyLeavesByAnEdgeWhenThatWins()
    {
        Scenario scenario = footAgainstFoot({});
        scenario.victory = {{.kind = Goal::ExitUnits, .side = SideId::A, .units = 2, .edge = Edge::East}};
        BattleRunner runner(Battlefield::prepare(scenario).value());
        QCOMPARE(runner.fight({}).result.value().cause, Verdict::Cause::Exit);
    }

    void aFordIsBarredToAnArmyThatWouldLeave()
    {
        Scenario scenario = footAgainstFoot(
            {{.id = FeatureId(1), .terrain = Terrain::River, .points = {{0, 14}, {72, 14}}, .width = 2},
             {.id = FeatureId(2), .terrain = Terrain::Ford, .points = {{46, 12}, {46, 16}}, .width = 3}});
        scenario.victory = {{.kind = Goal::ExitUnits, .side = SideId::A, .units = 2}};
        LastMoves watcher(4);
        BattleRunner(Battlefield::prepare(scenario).value()).fight({}, &watcher);
        const Base guard = watcher.state.pieces.back().base;
        QVERIFY((guard.at - Point{46, 12}).length() < 1.5);
        QVERIFY(guard.ahead.y > 0.5);
    }

    void squaresAndDeepPhalanxesAreFormed()
    {
        const auto formedIn = [](const QString &example) {
            const auto battlefield = samples::battlefieldOf(samples::exampleScenario(example));
            FormationCounter counter;
            BattleRunner runner(battlefield);
            for (int number = 0; number < 30; ++number)
                runner.fight({.number = number}, &counter);
            return std::pair(counter.squares, counter.deepMelees);
        };
        QVERIFY(formedIn("border-ridge").first > 0);
        QVERIFY(formedIn("sullas-ditches").second > 0);
    }

    void slowFightsAreDecidedWithinTheTurnLimit()
    {
        for (const QStringList &types :
             {QStringList(6, "infantry"),
              QStringList{"infantry", "infantry", "infantry", "warband", "cavalry", "skirmishers"}}) {
            Scenario scenario =
                scenarioOf(armyOf("ohw-dark-ages", "South", types), armyOf("ohw-dark-ages", "North", types));
            scenario.turnLimit = 15;
            scenario.map = {48, 36};
            QVERIFY(fight(scenario, 100).draws <= 30);
        }
    }

    void aTableTooSmallOrTooDeepIsRefused()
    {
        Scenario scenario = scenarioOf(armyOf("ohw-dark-ages", "South", QStringList(60, "infantry")),
                                       armyOf("ohw-dark-ages", "North", {"infantry"}));
        QVERIFY(Battlefield::prepare(scenario));
        scenario.map = {12, 12};
        QVERIFY(!Battlefield::prepare(scenario));
        scenario = footAgainstFoot({});
        scenario.map = {48, 144};
        scenario.turnLimit = 15;
        QVERIFY(Battlefield::prepare(scenario));
        scenario.turnLimit = 3;
        QVERIFY(!Battlefield::prepare(scenario));
    }

    void aLineKeepsItsFrontOnTheMarch()
    {
        const auto battlefield =
            Battlefield::prepare(scenarioOf(armyOf("ohw-dark-ages", "South", QStringList(6, "infantry")),
                                            armyOf("ohw-dark-ages", "North", {"infantry"})))
                .value();
        LastMoves watcher(2);
        BattleRunner(battlefield).fight({}, &watcher);
        const std::vector<Piece> &start = battlefield->deployed().pieces;
        const Point first = watcher.state.pieces[0].base.at - start[0].base.at;
        QVERIFY(first.y < -5);
        for (size_t unit = 1; unit < 6; ++unit)
            QVERIFY((watcher.state.pieces[unit].base.at - start[unit].base.at - first).length() < 0.5);
    }

    void spellsThatHitAndHealAreCast()
    {
        RuleSet rules = *mixedArmy("hosts-2015", "Any", 1).rules;
        rules.spells = {{.id = SpellId("fireball"),
                         .name = {"Fireball"},
                         .effect = Spell::Effect::Hits,
                         .amount = {.dice = 1, .sides = 3},
                         .range = 24},
                        {.id = SpellId("mend"), .name = {"Mend"}, .effect = Spell::Effect::Heal}};
        Scenario scenario = pitched("hosts-2015", 6, 6);
        scenario.rules = SharedRules(rules);
        Army &army = scenario.a.forces.first().army;
        army.rules = scenario.rules;
        army.addCharacter({.name = "Mage",
                           .type = rules.types.first().id,
                           .spells = {SpellId("fireball"), SpellId("mend")}});
        BattleRunner runner(Battlefield::prepare(scenario).value());
        SpellCounter spells;
        for (int number = 0; number < 10; ++number)
            runner.fight({.number = number}, &spells);
        QVERIFY(spells.hitsOn.b > 0);
        QVERIFY(spells.healedOn.a > 0);
        QCOMPARE(spells.hitsOn.a + spells.healedOn.b, 0);
    }

    void randomHouseRulesArePlayedLawfully()
    {
        int fought = 0;
        for (int seed = 1; seed <= 25; ++seed) {
            SeededDice random(seed);
            RuleSet made = randomRules(random);
            made.phases.first().shooting = made.phases.first().melee = true;
            made.breakRule.kind = BreakRule::Kind(random.below(4));
            made.field.turning = FieldRules::Turning(random.below(4));
            made.field.squaresUp = random.below(2) == 0;
            for (UnitType &type : made.types)
                type.figures[Figure::Move] = 3 + random.below(12);
            const SharedRules rules(made);
            const auto battlefield = Battlefield::prepare(
                scenarioOf(armyWithEverything(rules, "South"), armyWithEverything(rules, "North")));
            if (!battlefield)
                continue;
            ++fought;
            Referee referee((*battlefield)->setup());
            BattleRunner runner(*battlefield);
            const State &end = runner.fight({.number = seed}, &referee);
            QVERIFY2(referee.fault.isEmpty(),
                     qPrintable(QString("rules %1, %2").arg(seed).arg(referee.fault)));
            QCOMPARE(faultOf((*battlefield)->setup(), end), "");
        }
        QVERIFY(fought >= 20);
    }

    void lookingAheadBeatsSteady()
    {
        BattleRunner runner(Battlefield::prepare(pitched("ohw-dark-ages", 4, 4)).value());
        int won = 0;
        for (int number = 0; number < 12; ++number) {
            BattleSeed seed{.number = number};
            const SideId harder = bothSides[size_t(number % 2)];
            seed.looksAhead[harder] = true;
            won += int(runner.fight(seed).result.value().winner == harder);
        }
        QVERIFY2(won >= 8, qPrintable(QString::number(won)));
    }

    void steadyBeatsTheYardsticks_data()
    {
        QTest::addColumn<Style>("yardstick");
        QTest::addColumn<double>("share");
        QTest::newRow("rush") << Style::Rush << 0.65;
        QTest::newRow("random") << Style::Random << 0.9;
    }
    void steadyBeatsTheYardsticks()
    {
        QFETCH(Style, yardstick);
        QFETCH(double, share);
        const int battles = yardstick == Style::Rush ? 30 : 6;
        int won = 0;
        int lost = 0;
        for (const Scenario &scenario : examples()) {
            const Tally first = fight(scenario, battles, {Style::Steady, yardstick});
            const Tally second = fight(scenario, battles, {yardstick, Style::Steady});
            won += first.wins.a + second.wins.b;
            lost += first.wins.b + second.wins.a;
        }
        QVERIFY2(won >= share * (won + lost), qPrintable(QString("%1 to %2").arg(won).arg(lost)));
    }
};

VAWARD_TEST(CommanderTest)
#include "CommanderTest.moc"
