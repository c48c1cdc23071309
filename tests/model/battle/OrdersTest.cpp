#include "rules/battle/Engine.h"
#include "rules/battle/Queries.h"
#include "tests/model/game/Table.h"

using namespace vaward;
using namespace vaward::table;
using namespace vaward::order;

namespace {

/// A battle on the bare engine, with the results of its rolls given.
class Bench : public EventSink
{
public:
    explicit Bench(const Scenario &scenario) : m_names(scenario), m_state(m_names) {}

    const State &state() const { return m_state; }
    PieceId id(const PieceCode &code) const { return m_names.piece(code)->id; }
    const Piece &piece(const PieceCode &code) const { return m_state[id(code)]; }
    Objection objectionTo(const Order &order) const { return judge(m_names.setup(), m_state, order); }
    Fault faultOf(const Order &order) const { return objectionTo(order).fault; }

    void give(const Order &order, const QList<int> &results = {})
    {
        m_events.clear();
        TableDice dice({DiceInput::Form::EachResult, results});
        if (objectionTo(order).severity == Objection::Severity::Refusal)
            throw std::logic_error("the order is refused");
        apply(m_names.setup(), m_state, order, dice, this);
        if (dice.wanted() || dice.unused() > 0)
            throw std::logic_error("the order rolls other dice");
    }

    void hear(const Event &event) override { m_events.push_back(event); }
    /// The last order's first event of that kind.
    template <class Kind>
    const Kind *heard() const
    {
        const auto found = std::ranges::find_if(
            m_events, [](const Event &each) { return std::holds_alternative<Kind>(each); });
        return found == m_events.end() ? nullptr : std::get_if<Kind>(&*found);
    }
    MarkerName markerNamed(const QString &name) const
    {
        return m_names.game().markerNamed(Message::verbatim(name));
    }

private:
    GameState m_names;
    State m_state;
    std::vector<Event> m_events;
};

Scenario hostsWith(const std::function<void(RuleSet &)> &change, const QString &spells = {})
{
    Army north = armyOf("hosts-2015", "North", QStringList(6, "infantry"));
    RuleSet rules = *north.rules;
    change(rules);
    north.rules = SharedRules(rules);
    Army south = north;
    north.addCharacter({.name = "Witch", .type = TypeId("infantry"), .spells = idsOf<SpellId>(spells)});
    Scenario scenario = scenarioOf(north, south);
    scenario.first = SideId::A;
    return scenario;
}

Scenario hosts(const QString &spells = {})
{
    return hostsWith([](RuleSet &) {}, spells);
}

VictoryCondition exiting(int units, Grade grade)
{
    return {.kind = Goal::ExitUnits, .grade = grade, .side = SideId::A, .units = units};
}

} // namespace

/// Single rules, by orders and events.
class OrdersTest : public QObject
{
    Q_OBJECT

private slots:
    void aMeleeReportsItsResultAndWhoFalls()
    {
        Bench bench(hosts());
        bench.give(Join{bench.id("AC1"), bench.id("A1")});
        bench.give(Hit{bench.id("A1"), 3});
        // A1 rolls its last die and the witch's; B1 one die.
        bench.give(Melee{{{bench.id("A1")}, {bench.id("B1")}}}, {2, 1});
        QCOMPARE(bench.heard<event::Fought>()->result.hitsTaken.defender, 2);
        QCOMPARE(bench.heard<event::FateChanged>()->piece, bench.id("A1"));
        QVERIFY(bench.state().due(Pending::Kind::Capture));
        QCOMPARE(bench.faultOf(Hit{bench.id("A1")}), Fault::NotOnTable);
    }

    void aLesserExitWaitsWhileAGreaterIsPossible()
    {
        Scenario scenario = hosts();
        scenario.victory = {exiting(3, Grade::Major), exiting(2, Grade::Minor)};
        Bench bench(scenario);
        bench.give(Exit{{bench.id("A1"), bench.id("A2")}, Edge::North});
        QVERIFY(!bench.state().result);

        Bench timed = bench;
        timed.give(CallTime{});
        QVERIFY((timed.state().result == Verdict{Verdict::Cause::OutOfTime, SideId::A, Grade::Minor}));
        Bench cutOff = bench;
        cutOff.give(Exit{{bench.id("A3"), bench.id("A4"), bench.id("A5"), bench.id("A6")}, Edge::West});
        QVERIFY((cutOff.state().result == Verdict{Verdict::Cause::Exit, SideId::A, Grade::Minor}));
        bench.give(Exit{{bench.id("A3")}, Edge::North});
        QVERIFY((bench.state().result == Verdict{Verdict::Cause::Exit, SideId::A, Grade::Major}));
    }

    void aSideWithNobodyLeftHasLost()
    {
        Scenario scenario = hosts();
        scenario.victory = {exiting(6, Grade::Major)};
        Bench bench(scenario);
        bench.give(Exit{{bench.id("A1"), bench.id("A2"), bench.id("A3"), bench.id("A4"), bench.id("A5")}});
        QVERIFY(!bench.state().result);
        bench.give(Hit{bench.id("A6"), 4});
        QVERIFY((bench.state().result == Verdict{Verdict::Cause::LeftField, SideId::B}));
        bench.give(Heal{bench.id("A6")});
        QVERIFY(!bench.state().result);
    }

    void aMarkerLastsThroughItsSidesTurn()
    {
        Bench bench(hosts());
        bench.give(AddMarker{.piece = bench.id("B1"), .name = bench.markerNamed("stuck"), .turns = 1});
        bench.give(EndTurn{});
        QCOMPARE(bench.piece("B1").markers.size(), 1);
        bench.give(EndTurn{});
        QCOMPARE(bench.heard<event::MarkerEnded>()->piece, bench.id("B1"));
        QVERIFY(bench.piece("B1").markers.isEmpty());
    }

    void aMagicianRollsOrdersForTheRaisedDead()
    {
        Scenario scenario = hosts("raise-the-dead");
        scenario.options = idsOf<OptionId>("orders");
        Bench bench(scenario);
        QCOMPARE(bench.faultOf(RollOrders{bench.id("AC1")}), Fault::CommandsNobody);
        bench.give(Hit{bench.id("B1"), 4});
        bench.give(Cast{bench.id("AC1"), SpellIndex(0), {bench.id("B1")}}, {1});
        const PieceId raised = bench.heard<event::Entered>()->unit;
        bench.give(RollOrders{}, {4});
        QCOMPARE(bench.heard<event::OrdersRolled>()->commander, bench.id("AC1"));
        bench.give(Hit{raised, 3});
        QVERIFY(!givesOrders(bench.state(), bench.piece("AC1")));
    }

    void aUnitThatIsBroughtOnEarlyIsRemarkedOn()
    {
        Scenario scenario = hosts("obscure");
        scenario.reinforcements = {{.id = ReinforcementId(1),
                                    .troops = {scenario.b.forces.first().id, {}, {UnitNumber(1)}},
                                    .turn = 3}};
        Bench bench(scenario);
        const Arrive byName{{}, {bench.id("B1")}};
        QCOMPARE(bench.faultOf(byName), Fault::NotDueYet);
        QVERIFY(bench.objectionTo(byName).allows());
        QVERIFY(!bench.objectionTo(Arrive{ArrivalIndex(0)}).allows());
        bench.give(SetTurn{3});
        QVERIFY(!bench.objectionTo(byName));
    }

    void aMagicianWhoMovesWithAUnitDoesNotCast()
    {
        Bench bench(hosts("obscure"));
        const Cast cast{bench.id("AC1"), SpellIndex(0), {bench.id("A2")}};
        bench.give(Join{bench.id("AC1"), bench.id("A1")});
        Bench castFirst = bench;
        Bench retreats = bench;
        retreats.give(Retreat{bench.id("A1")});
        QCOMPARE(retreats.faultOf(cast), Fault::MovedSoNoSpell);
        bench.give(Move{{bench.id("A1")}});
        QCOMPARE(bench.faultOf(cast), Fault::MovedSoNoSpell);
        castFirst.give(cast, {0});
        QCOMPARE(castFirst.faultOf(Move{{bench.id("A1")}}), Fault::CastSoStays);
    }

    void aSpellsHitsAreSavedAndCostMorale()
    {
        Bench bench(hostsWith(
            [](RuleSet &rules) {
                rules.spells.append({.id = SpellId("fireball"),
                                     .name = {"Fireball"},
                                     .effect = Spell::Effect::Hits,
                                     .dice = 6,
                                     .target = 4});
                rules.modifiers.append({.label = {"armour"},
                                        .when = Occasion::Shooting,
                                        .slot = Slot::Save,
                                        .op = Operation::Set,
                                        .value = 5});
            },
            "fireball"));
        bench.give(Cast{bench.id("AC1"), SpellIndex(0), {bench.id("B1")}}, {5, 1});
        QCOMPARE(bench.heard<event::SpellStruck>()->hits, 4);
        QCOMPARE(bench.state().morale(SideId::B).unitsLost, 1);
    }

    void trollsHealAsTheirTurnBegins()
    {
        for (const bool rolled : {false, true}) {
            Bench bench(hostsWith([rolled](RuleSet &rules) {
                findById(rules.tags, TagId("foot"))->heals = rolled ? Amount{1, 3} : Amount{.plus = 2};
            }));
            bench.give(Hit{bench.id("B1"), 3});
            bench.give(EndTurn{});
            QCOMPARE(bench.state().pending.size(), int(rolled));
            if (rolled)
                bench.give(Recover{bench.id("B1")}, {3});
            QCOMPARE(bench.piece("B1").hits, 1);
            QCOMPARE(bench.faultOf(Recover{bench.id("B1")}), Fault::NothingDue);
        }
    }

    void aTestCanHaltAUnitForItsNextMove()
    {
        Bench bench(
            hostsWith([](RuleSet &rules) { rules.tests.first().bands.last().outcome = Test::Outcome::Halt; },
                      "terror"));
        const Move move{{bench.id("B1")}};
        bench.give(Cast{bench.id("AC1"), SpellIndex(0), {bench.id("B1")}}, {1, 1});
        bench.give(EndTurn{});
        QCOMPARE(bench.faultOf(move), Fault::HeldByMarker);
        bench.give(EndTurn{});
        QCOMPARE(bench.faultOf(move), Fault::None);
    }
};

VAWARD_TEST(OrdersTest)
#include "OrdersTest.moc"
