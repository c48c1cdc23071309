#include "rules/combat/Explanation.h"
#include "rules/odds/Chain.h"
#include "rules/odds/Odds.h"
#include "rules/odds/PathCount.h"
#include "rules/set/BuiltInRules.h"
#include "rules/set/RuleSetFile.h"
#include "tests/support/RandomRules.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

/// What must hold of every rule set: the three kinds of dice agree.
class ConformanceTest : public QObject
{
    Q_OBJECT

    static constexpr int trials = 400;

    /// Plays round by round, as at the table, without the chain that the odds use.
    static Both<Health> playOut(const Rulebook &rulebook, const Combat &combat, Span span, Dice &dice)
    {
        Both<Fighter> fighters = fightersOf(rulebook, combat);
        Both<Health> health{fighters.attacker.health, fighters.defender.health};
        const bool melee = combat.kind == CombatKind::Melee;
        const bool inTurn = melee && !rulebook.rules().course.bothStrike;
        for (int round = 0;; ++round) {
            const Role striker = inTurn && round % 2 == 1 ? Role::Defender : Role::Attacker;
            const Role struck = opposite(striker);
            for (const Role role : {striker, struck}) {
                fighters[role] = rulebook.withAttached(fighters[role], health[role].attached);
                if (melee && round == (inTurn ? 2 : 1))
                    fighters[role] = rulebook.withoutFleetingTags(fighters[role]);
            }
            Matchup matchup = rulebook.matchup(combat.kind, {fighters[striker], fighters[struck]});
            if (span == Span::ToFinish)
                matchup.rollTerms.attacker.fallsBack = matchup.rollTerms.defender.fallsBack = false;
            const CombatResult result = fight(matchup, {health[striker], health[struck]}, dice);
            health[striker] = result.health.attacker;
            health[struck] = result.health.defender;
            if (span == Span::OneRound || health.attacker.fate != Fate::Holds
                || health.defender.fate != Fate::Holds || (!melee && health.attacker.outOfAmmunition))
                return health;
        }
    }

    static void checkOdds(const Rulebook &rulebook, const Combat &combat, Span span, SeededDice &dice)
    {
        const Result<Odds> odds = oddsOf(rulebook, combat, span);
        VERIFY_OK(odds);
        double sum = 0;
        for (const Outcome &outcome : odds->outcomes)
            sum += outcome.chance;
        QVERIFY(std::abs(sum - 1) < 1e-11);
        if (odds->meanRounds.value_or(1000) > 12)
            return;

        std::vector<int> seen(odds->outcomes.size());
        for (int trial = 0; trial < trials; ++trial) {
            const auto outcome =
                std::ranges::find(odds->outcomes, playOut(rulebook, combat, span, dice), &Outcome::health);
            QVERIFY2(outcome != odds->outcomes.end(), "play reached an outcome that the odds rule out");
            ++seen[size_t(outcome - odds->outcomes.begin())];
        }
        for (size_t place = 0; place < seen.size(); ++place) {
            const double chance = odds->outcomes[place].chance;
            const double deviation = std::sqrt(std::max(0.0, trials * chance * (1 - chance)));
            QVERIFY(std::abs(seen[place] - trials * chance) < 4.5 * deviation + 3);
        }
    }

    static void checkRecord(const Rulebook &rulebook, const Combat &combat, int seed)
    {
        TableDice rolled({}, SeededDice(std::uint64_t(seed)));
        const CombatResult result = resolve(rulebook, combat, rolled);
        DiceInput faces;
        DiceInput results{DiceInput::Form::EachResult};
        for (const RollRecord &record : rolled.records()) {
            faces.numbers += record.faces;
            results.numbers += record.result;
        }
        for (const DiceInput &input : {faces, results}) {
            TableDice again(input);
            QVERIFY(resolve(rulebook, combat, again).health == result.health);
            QVERIFY(!again.wanted());
            QCOMPARE(again.unused(), 0);
        }
        SeededDice direct{std::uint64_t(seed)};
        QVERIFY(resolve(rulebook, combat, direct).health == result.health);
        const QString told =
            shown(explain(rulebook, combat, typeNames(combat), rolled.records(), result)).join(' ');
        QVERIFY2(told.contains(" rolls ") && !told.contains('%') && !told.contains('{'), qPrintable(told));
    }

    static void conform(const Rulebook &rulebook, int combats, SeededDice &random)
    {
        for (int number = 0; number < combats && !QTest::currentTestFailed(); ++number) {
            const Combat combat = randomCombat(rulebook, random);
            checkOdds(rulebook, combat, Span::OneRound, random);
            checkOdds(rulebook, combat, Span::ToFinish, random);
            checkRecord(rulebook, combat, random.below(1'000'000));
        }
    }

private slots:
    void oddsPastTheLimitAreRefusedBeforeTheWorkIsDone()
    {
        RuleSet rules{.types = {{.id = TypeId("foot")}}};
        rules.types.first().figures[Figure::Strength] = 100;
        rules.types.first().figures[Figure::MeleeDice] = 200;
        const Rulebook rulebook{SharedRules(rules)};
        const Fighter foot = rulebook.fighter({rules.types.first()});
        OddsBudget budget;
        QVERIFY(!Chain(rulebook, CombatKind::Melee, {foot, foot}, {}, budget).toFinish());
        QVERIFY(budget.steps > OddsBudget::mostSteps * 99 / 100);
        const Matchup matchup = rulebook.matchup(CombatKind::Melee, {foot, foot});
        QCOMPARE(estimatedPaths(matchup, {foot.health, foot.health}, true), 201.0 * 201);
    }

    void everyRuleSetAndOption()
    {
        SeededDice random(1);
        for (const SharedRules &rules : allBuiltInRules()) {
            conform(Rulebook(rules), 12, random);
            Options all;
            for (const Option &option : rules->options) {
                conform(Rulebook(rules, {option.id}), 3, random);
                all.append(option.id);
            }
            conform(Rulebook(rules, all), 6, random);
        }
    }

    void randomRuleSets()
    {
        SeededDice random(2);
        for (int number = 0; number < 60; ++number) {
            const RuleSet rules = randomRules(random);
            const Result<RuleSet> read = readRuleSet(writeRuleSet(rules));
            VERIFY_OK(read);
            QVERIFY(*read == rules);
            conform(Rulebook(SharedRules(rules)), 3, random);
        }
    }

    void oddsStopAtTheirBudgetAndOnRequest()
    {
        const Rulebook rulebook(*builtInRules(DocumentId("hosts-2015")));
        const QList<Troops> troops = everyType(rulebook.rules());
        const Result<OddsTable> starved =
            oddsTable(rulebook, CombatKind::Melee, troops, troops, {.steps = 1000});
        QVERIFY(!starved);
        VERIFY_CONTAINS(starved.error().message, "limit");
        const std::atomic<bool> cancelled = true;
        QVERIFY(!oddsTable(rulebook, CombatKind::Melee, troops, troops, {.cancelled = &cancelled}));
    }
};

VAWARD_TEST(ConformanceTest)
#include "ConformanceTest.moc"
