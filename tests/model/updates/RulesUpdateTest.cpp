#include "model/updates/RulesUpdate.h"
#include "model/army/Findings.h"
#include "model/game/NewGame.h"
#include "model/game/session/GameSession.h"
#include "rules/edit/PartFields.h"
#include "rules/edit/RuleEdits.h"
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

    static Game played(const QStringList &commands)
    {
        const auto session = GameSession::open(newGame("Trial", scenarioOf(host(), host()))).value();
        for (const QString &command : commands)
            session->run(command).value();
        return session->game();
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

    void aGameThatHasBegunRefusesToLoseAPhase()
    {
        const SharedRules shorter = changed([](RuleSet &rules) { rules.phases.removeLast(); });
        QCOMPARE(rulesUpdate(played({}), shorter).obstacle, "");
        VERIFY_CONTAINS(rulesUpdate(played({"hit A1"}), shorter).obstacle, "lack one of its phases");
    }

    void aGameKeepsItsHitsAndItsDead()
    {
        const auto withStrength = [](int strength) {
            return changed([=](RuleSet &rules) {
                findById(rules.types, TypeId("cavalry"))->figures[Figure::Strength] = strength;
            });
        };
        const RulesUpdate update = rulesUpdate(played({"hit A3 3"}), withStrength(6));
        QCOMPARE(update.obstacle, "");
        QCOMPARE(GameSession::open(std::get<Game>(update.updated)).value()->state().piece("A3")->left(), 3);
        VERIFY_CONTAINS(rulesUpdate(played({"hit A3 3"}), withStrength(3)).obstacle, "destroy A3");
        VERIFY_CONTAINS(rulesUpdate(played({"hit B4 4"}), withStrength(6)).obstacle, "destroy B4");
    }

    void aHouseSpellReachesTheGame()
    {
        Army army = host();
        army.rules = changed([](RuleSet &rules) {
            const RulePlace spell = addItem(rules, RuleSection::Spells, "Stone Skin");
            VERIFY_OK(fieldsAt(rules, spell).set("turns", "d3"));
            const RulePlace effect = addEffect(rules, spell);
            rules.modifiers[effect.index].slot = Slot::Defence;
        });
        army.characters.first().spells = {SpellId("stone-skin")};
        const auto session = GameSession::open(newGame("Trial", scenarioOf(army, army))).value();
        const auto needed = [&] {
            return matchupOf(session->state().rulebook(),
                             session->preview("melee B3 A3 anyway").combat.value().combat)
                .rollTerms.attacker.faces;
        };
        QCOMPARE(needed(), Faces::atLeast(4));
        VERIFY_OK(session->run("cast AC1 stone-skin A3 dice 4 anyway"));
        QCOMPARE(session->state().piece("A3")->markers.value(0).turns, 2);
        QCOMPARE(needed(), Faces::atLeast(5));
    }

    void secondRollsAndFallingBackReachTheGame()
    {
        Army army = host();
        army.rules = changed([](RuleSet &rules) {
            for (const Slot slot : {Slot::KeepBetter, Slot::FallBack})
                rules.modifiers.append(Modifier{.label = {"dash"},
                                                .self = {.all = {implicitTag::attacker}},
                                                .slot = slot,
                                                .op = Operation::Set});
        });
        const auto session = GameSession::open(newGame("Trial", scenarioOf(army, army))).value();
        VERIFY_OK(session->run("melee A3 B3 hits 1,2,0 anyway"));
        QCOMPARE(session->state().piece("B3")->hits, 3);
        QVERIFY(session->state().piece("A3")->engaged.isEmpty());
    }

    void rulesWithErrorsAreRefused()
    {
        QVERIFY(rulesUpdate(host(), changed([](RuleSet &rules) { rules.phases.clear(); }))
                    .obstacle.contains("has errors"));
    }
};

VAWARD_TEST(RulesUpdateTest)
#include "RulesUpdateTest.moc"
