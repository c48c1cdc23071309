#include "model/game/commands/RequestText.h"
#include "rules/battle/Engine.h"
#include "rules/set/BuiltInRules.h"
#include "tests/model/game/Table.h"
#include "tests/support/RandomRules.h"
#include "tests/support/SampleBattles.h"

using namespace vaward;
using namespace vaward::table;

/// Whole battles of nothing but the orders that the engine lists, under every rule set.
class LawfulGamesTest : public QObject
{
    Q_OBJECT

    static Scenario battleUnder(const SharedRules &rules, const Options &options)
    {
        Scenario scenario =
            scenarioOf(armyWithEverything(rules, "North"), armyWithEverything(rules, "South"));
        scenario.options = options;
        scenario.turnLimit = 6;
        scenario.reinforcements = {{ReinforcementId(1),
                                    {scenario.b.forces.first().id, {}, {UnitNumber(4), UnitNumber(5)}},
                                    ArrivalRule::OnRoll}};
        return scenario;
    }

    /// Plays to the end, and gives what went wrong. Each piece must be accounted for after every order.
    static QString faultInGame(const GameState &opening, int seed, QSet<size_t> &kindsSeen)
    {
        const Setup &setup = opening.setup();
        State state = opening;
        SeededDice dice(seed);
        Orders orders;
        for (int count = 0; !state.isOver(); ++count) {
            lawfulOrders(setup, state, orders);
            if (orders.empty() || count > 20'000)
                return "the game does not end";
            const auto objects = [&](const Order &each) { return bool(judge(setup, state, each)); };
            if (std::ranges::any_of(orders, objects))
                return "an order that was listed is objected to";
            // A kind that has not been played yet comes first, so that the rare ones are.
            const auto rare = std::ranges::find_if(
                orders, [&](const Order &each) { return !kindsSeen.contains(each.index()); });
            const Order &chosen =
                rare != orders.end() ? *rare : orders[size_t(dice.below(int(orders.size())))];
            kindsSeen.insert(chosen.index());
            apply(setup, state, chosen, dice);
            if (const QString fault = faultOf(setup, state); !fault.isEmpty())
                return QString("after an order of kind %1, ").arg(chosen.index()) + fault;
        }
        lawfulOrders(setup, state, orders);
        return orders.empty() ? QString() : "orders are listed after the end";
    }

private slots:
    void everySystemAndOption()
    {
        QSet<size_t> kinds;
        for (const SharedRules &rules : allBuiltInRules()) {
            QList<Options> choices{{}, {}};
            for (const Option &option : rules->options) {
                choices.append({option.id});
                choices[1].append(option.id);
            }
            for (int seed = 0; seed < choices.size() + 3; ++seed) {
                const QString fault =
                    faultInGame(GameState(battleUnder(rules, choices.value(seed, choices[1]))), seed, kinds);
                QVERIFY2(fault.isEmpty(),
                         qPrintable(QString("%1, %2: %3").arg(rules->id.text()).arg(seed).arg(fault)));
            }
        }
        using namespace order;
        for (const Order &kind :
             {Order(Shoot{}), Order(Melee{}), Order(Challenge{}), Order(Move{}), Order(Retreat{}),
              Order(Cast{}), Order(Raise{}), Order(TakeTest{}), Order(Control{}), Order(Reroll{}),
              Order(Rally{}), Order(RollMorale{}), Order(RollOrders{}), Order(Join{}), Order(Arrive{})})
            QVERIFY2(kinds.contains(kind.index()), qPrintable(QString::number(kind.index())));
    }

    void everyExampleWithPositions()
    {
        QSet<size_t> kinds;
        for (const QString &name : samples::exampleScenarioNames) {
            Scenario scenario = samples::exampleScenario(name);
            scenario.turnLimit = 5;
            for (const Option &option : scenario.rules->options) {
                if (!scenario.options.contains(option.id))
                    scenario.options.append(option.id);
            }
            const QString fault = faultInGame(samples::battlefieldOf(scenario)->deployed(), 1, kinds);
            QVERIFY2(fault.isEmpty(), qPrintable(name + ": " + fault));
        }
        QVERIFY(kinds.contains(Order(order::Advance{}).index()));
    }

    void randomRuleSets()
    {
        QSet<size_t> kinds;
        for (int seed = 1; seed <= 40; ++seed) {
            SeededDice random(seed);
            RuleSet rules = randomRules(random);
            rules.phases.first().shooting = rules.phases.first().melee = true;
            rules.characters.attachment = CharacterRules::Attachment(random.below(4));
            rules.characters.figures = random.below(2) == 0;
            rules.breakRule.kind = BreakRule::Kind(random.below(6));
            for (int kind = 0; kind <= int(Routine::Kind::PartingBlow); ++kind) {
                // With no test to fail, a commander would act for ever.
                if (random.below(3) == 0 && Routine::Kind(kind) != Routine::Kind::Command)
                    rules.routines.append(
                        {.kind = Routine::Kind(kind), .amount = {.dice = random.below(2), .plus = 1}});
            }
            const QString fault = faultInGame(GameState(battleUnder(SharedRules(rules), {})), seed, kinds);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("%1: %2").arg(seed).arg(fault)));
        }
    }

    /// What the engine lists, the tracker takes as a command, with no `anyway`.
    void theTrackerTakesEveryListedOrder()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            Options options;
            for (const Option &option : rules->options)
                options.append(option.id);
            Table table(battleUnder(rules, options));
            SeededDice random(3);
            Orders orders;
            for (int step = 0; step < 150 && !table.state().isOver(); ++step) {
                lawfulOrders(table.state().setup(), table.state(), orders);
                const Request request{.what = orders[size_t(random.below(int(orders.size())))], .roll = true};
                PLAY(table, commandFor(table.state(), request).text());
            }
        }
    }
};

VAWARD_TEST(LawfulGamesTest)
#include "LawfulGamesTest.moc"
