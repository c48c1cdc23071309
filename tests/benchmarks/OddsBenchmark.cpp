#include "rules/dice/SeededDice.h"
#include "rules/odds/Odds.h"
#include "rules/set/BuiltInRules.h"
#include "tests/benchmarks/Allocations.h"
#include "tests/support/Benchmark.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class OddsBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void tables()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            const QList<Troops> troops = everyType(*rules);
            bool worked = false;
            const double time = medianMilliseconds(21, [&] {
                worked = oddsTable(Rulebook(rules), CombatKind::Melee, troops, troops).has_value();
            });
            QVERIFY(worked);
            reportFigure("Odds table, " + rules->id.text(), time, "ms",
                         rules->id == DocumentId("hosts-2015") ? "under 5 ms" : "under 50 ms");
        }
    }

    void largeRules()
    {
        RuleSet rules = **builtInRules(DocumentId("ohw-pike-shot"));
        rules.course.bothStrike = true;
        Figures &figures = rules.types.first().figures;
        figures[Figure::Strength] = 100;
        figures[Figure::MeleeDice] = 40;
        const Rulebook rulebook{SharedRules(rules)};
        const Combat combat{CombatKind::Melee, {{rules.types.first()}, {rules.types.first()}}};
        const auto timeOf = [&](OddsBudget budget, bool &worked) {
            return medianMilliseconds(
                3, [&] { worked = oddsOf(rulebook, combat, Span::ToFinish, budget).has_value(); });
        };
        bool worked = false;
        const double whole = timeOf({}, worked);
        QVERIFY(worked);
        reportFigure("Odds of 40 dice a side and 100 hits, to a finish", whole, "ms");
        const double onUiThread = timeOf({OddsBudget::quickSteps}, worked);
        QVERIFY(!worked);
        reportFigure("Time on the UI thread before those odds leave it", onUiThread, "ms", "under 50 ms");
    }

    void seededMelees()
    {
        const Rulebook rulebook(*builtInRules(DocumentId("hosts-2015")));
        const Combat combat{CombatKind::Melee,
                            {*parseTroops("knights,uphill", rulebook.rules()),
                             *parseTroops("infantry,flanked", rulebook.rules())}};
        const Both<Fighter> fighters = fightersOf(rulebook, combat);
        const Matchup matchup = matchupOf(rulebook, combat);
        constexpr int melees = 1'000'000;
        SeededDice dice(1);
        long allocated = 0;
        long hits = 0;
        const double time = medianMilliseconds(5, [&] {
            const long before = allocationCount();
            for (int melee = 0; melee < melees; ++melee)
                hits += fight(matchup, {fighters.attacker.health, fighters.defender.health}, dice)
                            .hitsTaken.defender;
            allocated += allocationCount() - before;
        });
        QVERIFY(hits > melees);
        reportFigure("Seeded melees on one thread", melees / time / 1000, "million a second", "at least 3");
        reportFigure("Allocations in that loop", double(allocated), "", "none");
        QCOMPARE(allocated, 0);
    }
};

VAWARD_TEST(OddsBenchmark)
#include "OddsBenchmark.moc"
