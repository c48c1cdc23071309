#include "model/updates/RulesUpdate.h"
#include "model/army/Findings.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class RulesUpdateTest : public QObject
{
    Q_OBJECT

    static SharedRules hosts() { return *builtInRules(DocumentId("hosts-2015")); }

    static SharedRules changed(const std::function<void(RuleSet &)> &edit)
    {
        RuleSet rules = *hosts();
        edit(rules);
        return SharedRules(rules);
    }

    static Army host()
    {
        Army army{.id = newDocumentId(), .name = "Host", .rules = hosts()};
        army.addUnits({.type = TypeId("knights"), .quality = TagId("elite")}, 2);
        army.addUnits({.type = TypeId("cavalry")}, 3);
        army.addCharacter(
            {.name = "Witch", .type = TypeId("cavalry"), .spells = {hosts()->spells.first().id}});
        return army;
    }

private slots:
    void tellsWhatChangesForTheArmysOwnUnits()
    {
        const SharedRules faster = changed(
            [](RuleSet &rules) { findById(rules.types, TypeId("knights"))->figures[Figure::Move] = 14; });
        QVERIFY(!isBehind(host(), hosts()));
        QVERIFY(isBehind(host(), faster));
        const RulesUpdate update = rulesUpdate(host(), faster);
        QCOMPARE(update.consequences, QStringList{"Knights (1–2): move 14\", was 12\""});
        QCOMPARE(update.differences.size(), 1);
        QVERIFY(!isBehind(update.updated, faster));
    }

    void removingATypeOrSpellNeverRemovesItsUsers()
    {
        const SharedRules fewer = changed([](RuleSet &rules) {
            rules.types.removeIf([](const UnitType &type) { return type.id == TypeId("cavalry"); });
            rules.spells.removeFirst();
        });
        const Army before = host();
        const RulesUpdate update = rulesUpdate(before, fewer);
        const Army &after = std::get<Army>(update.updated);
        QCOMPARE(after.entries, before.entries);
        QCOMPARE(after.characters, before.characters);
        QCOMPARE(after.type(TypeId("cavalry"))->figures, before.type(TypeId("cavalry"))->figures);
        QVERIFY(after.spell(hosts()->spells.first().id));
        QVERIFY(update.consequences.first().contains("Its units stay"));
    }

    void anArmyKeepsItsUnitsUnderEveryOtherRuleSet()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            const Army after = std::get<Army>(rulesUpdate(host(), rules).updated);
            QCOMPARE(after.unitCount(), 5);
            for (const Finding &finding : findingsOf(after))
                QVERIFY2(!finding.code.startsWith("unknown"), qPrintable(finding.message));
        }
    }

    void aScenarioUpdatesItsArmies()
    {
        const SharedRules tougher = changed(
            [](RuleSet &rules) { findById(rules.types, TypeId("cavalry"))->figures[Figure::Strength] = 6; });
        const RulesUpdate update = rulesUpdate(scenarioOf(host(), host()), tougher);
        QVERIFY(std::get<Scenario>(update.updated).b.forces.first().army.rules == tougher);
        QCOMPARE(update.consequences.first(), "Host: Cavalry (3–5): strength 6, was 4");
    }

    void aGameThatHasBegunRefusesOtherPhases()
    {
        const SharedRules longer = changed([](RuleSet &rules) {
            rules.phases.prepend({PhaseId("omens"), {"Omens"}});
        });
        Game game{.scenario = scenarioOf(host(), host())};
        QCOMPARE(rulesUpdate(game, longer).obstacle, "");
        game.steps.append({"next", "[]", "{}"});
        QVERIFY(rulesUpdate(game, longer).obstacle.contains("other phases"));
    }

    void rulesWithErrorsAreRefused()
    {
        QVERIFY(rulesUpdate(host(), changed([](RuleSet &rules) { rules.phases.clear(); }))
                    .obstacle.contains("has errors"));
    }
};

VAWARD_TEST(RulesUpdateTest)
#include "RulesUpdateTest.moc"
