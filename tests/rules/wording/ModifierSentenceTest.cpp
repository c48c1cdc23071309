#include "rules/wording/ModifierSentence.h"

#include "rules/set/BuiltInRules.h"
#include "rules/wording/MechanicText.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class ModifierSentenceTest : public QObject
{
    Q_OBJECT

    static SharedRules rules(const QString &id) { return *builtInRules(DocumentId(id)); }

private slots:
    void wordsARowForItsMechanics_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char *id, const char *label, const QString &sentence) {
            QTest::addRow("%s: %s", id, label) << QString(id) << QString(label) << sentence;
        };
        row("hosts-2015", "elite", "When the unit is elite, its strength is 1 higher.");
        row("hosts-2015", "pavises", "When the unit has the trait Pavises, its move is 9\".");
        row("hosts-2015", "frenzy",
            "In melee, when the enemy is under the spell Frenzy, the unit’s defence is 1 lower.");
        row("hosts-2015", "rage", "In melee, roll 1 more die for each success of the spell Rage.");
        row("hosts-2015", "character",
            "In melee, roll 1 more die for each point of the joined character’s strength.");
        row("hosts-2015", "uphill", "In melee, when the unit is going uphill, its defence is 1 lower.");
        row("hosts-2015", "it is fording", "In shooting, when the unit is fording, it may not shoot.");
        row("hosts-2015", "overhead",
            "In shooting, when the unit is shooting overhead, hit only on 6, whatever else applies.");
        row("hosts-2015", "artillery",
            "In shooting, when the unit is of the type Artillery, hit on 5+, which only “overhead” can change.");
        row("morschauser", "heavy enemy", "In melee, when the target is heavy, the unit’s power is 1 lower.");
        row("morschauser", "enemy in cover",
            "In melee, when the target is in cover, the unit’s power is 1 lower, unless “heavy enemy” already applies.");
        row("morschauser", "flanked",
            "In melee, when the unit is flanked and is not in square, use its flank power.");
        row("ohw-pike-shot", "small attacker",
            "In any combat, when the enemy has the trait Small, the unit saves each hit on 4+.");
    }

    void wordsARowForItsMechanics()
    {
        QFETCH(QString, id);
        QFETCH(QString, label);
        const RuleSet &set = *rules(id);
        const auto row = std::ranges::find(set.modifiers, RuleText{label}, &Modifier::label);
        QVERIFY(row != set.modifiers.end());
        QTEST(modifierSentence(set, *row), "sentence");
    }

    void wordsARowThatIsNotTheRuleSetsOwn()
    {
        const Modifier row{.enemy = {.all = {TagId("flanked")}}, .op = Operation::Multiply, .value = 2};
        QCOMPARE(modifierSentence(*rules("ohw-pike-shot"), row),
                 "In melee, when the target is flanked, double the dice.");
        QCOMPARE(modifierLine(*rules("ohw-pike-shot"), row), "When the target is flanked, double the dice.");
    }

    void showsDistancesInThePlayersUnits()
    {
        const Modifier row{.when = Occasion::Always, .slot = Slot::Move, .value = -4};
        QCOMPARE(modifierSentence(*rules("hosts-2015"), row, {DistanceUnit::Centimetres}),
                 "It moves 10 cm less.");
    }

    void noTwoRowsOfARuleSetReadAlike()
    {
        for (const SharedRules &set : allBuiltInRules()) {
            QStringList sentences;
            for (const Modifier &row : set->modifiers)
                sentences.append(modifierSentence(*set, row));
            QCOMPARE(sentences.removeDuplicates(), 0);
            QCOMPARE(sentences.filter("%"), QStringList());
        }
    }

    void wordsTheBandsOfATest()
    {
        using enum Test::Outcome;
        const Test test{.bands = {{1, Rout}, {5, Pass, {"carries on"}}, {3, Retreat}}};
        QCOMPARE(testText({}, test),
                 "Roll a die. 5 or more: carries on. 3 or 4: retreats. 2 or less: routs.");
    }

    void wordsTheMechanics()
    {
        VERIFY_CONTAINS(mechanicSentences(*rules("hosts-2015"), CombatKind::Melee).join(' '),
                        "the weaker of the two");
        VERIFY_CONTAINS(mechanicSentences(*rules("ohw-pike-shot"), CombatKind::Melee).join(' '),
                        "Only the side");
        VERIFY_CONTAINS(courseSentences(rules("morschauser")->course).join(' '), "If both survive");
    }
};

VAWARD_TEST(ModifierSentenceTest)
#include "ModifierSentenceTest.moc"
