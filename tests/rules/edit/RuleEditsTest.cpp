#include "rules/edit/RuleEdits.h"
#include "rules/edit/Differences.h"
#include "rules/edit/EditorProblems.h"
#include "rules/edit/PartFields.h"
#include "rules/edit/RuleRemoval.h"
#include "rules/edit/StaleTexts.h"
#include "rules/edit/UnitOfDistance.h"
#include "rules/set/BuiltInRules.h"
#include "rules/set/RuleSetFile.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class RuleEditsTest : public QObject
{
    Q_OBJECT

    static RuleSet copyOf(const char *id) { return **builtInRules(DocumentId(id)); }

private slots:
    void theBuiltInSetsHaveNoProblems()
    {
        for (const SharedRules &rules : allBuiltInRules())
            QCOMPARE(editorProblems(*rules).value(0).text, "");
    }

    void aTextThatAChangeHasMadeUntrueIsPointedOut()
    {
        RuleSet rules = ownVersionOf(copyOf("hosts-2015"), DocumentId("club"), "Club rules");
        QCOMPARE(staleTexts(rules).size(), 0);
        const auto elite = std::ranges::find_if(
            rules.modifiers, [](const Modifier &row) { return row.self.all == QList{TagId("elite")}; });
        elite->label = {"veterans"};
        QCOMPARE(staleTexts(rules).size(), 0);
        elite->value = 2;
        rules.spells.first().dice = 6;
        const QList<EditorProblem> problems = staleTexts(rules);
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0].text, "The effect of “Elite” has changed, but its text has not.");
        QCOMPARE(problems[1].text, "The effect of “Restore” has changed, but its text has not.");
        rules.tags[problems[0].place.index].text = {"Two more points of strength."};
        rules.spells[problems[1].place.index].text = {"Roll 6 dice."};
        QCOMPARE(staleTexts(rules).size(), 0);

        rules.breakRule.leadersCount = !rules.breakRule.leadersCount;
        QCOMPARE(staleTexts(rules).value(0).place.section, RuleSection::Breaking);
    }

    void whateverIsAddedWorksAsItStandsAndCanBeRemoved()
    {
        const RuleSet original = copyOf("ohw-pike-shot");
        for (const RuleSection section : allRuleSections()) {
            for (const RuleChoice &kind :
                 kindsToAdd(original, section).value_or(RuleChoices{{"Hits"}, {"Élan & co."}, {"…"}})) {
                RuleSet rules = original;
                const RulePlace place = addItem(rules, section, kind.key);
                QCOMPARE(place.index >= 0, isList(section));
                VERIFY_OK(readRuleSet(writeRuleSet(rules)));
                if (isList(section))
                    removeItem(rules, place);
                QVERIFY2(rules == original, qPrintable(sectionName(section)));
            }
        }
    }

    void aRemovedTagTakesOnlyTheModifiersThatNeededIt()
    {
        RuleSet rules = copyOf("morschauser");
        const auto cover = std::ranges::find(rules.tags, TagId("cover"), &Tag::id);
        removeItem(rules, {RuleSection::Situations, int(cover - rules.tags.begin())});
        QCOMPARE(rules.modifiers.size(), copyOf("morschauser").modifiers.size() - 1);
        QCOMPARE(rules.modifiers[1].enemy.any, QList{TagId("heavy")});
        QCOMPARE(editorProblems(rules).size(), 0);
    }

    void aChangedClauseOfTheFieldIsNoRulingAndIsListed()
    {
        const RuleSet original = copyOf("ohw-pike-shot");
        RuleSet rules = original;
        QVERIFY(fieldsAt(rules, {RuleSection::Movement}).find("keepFromEnemy")->ruled);
        VERIFY_OK(fieldsAt(rules, {RuleSection::Movement}).set("keepFromEnemy", 2));
        QVERIFY(!fieldsAt(rules, {RuleSection::Movement}).find("keepFromEnemy")->ruled);
        VERIFY_OK(fieldsAt(rules, {RuleSection::TerrainRows, 2}).set("value", 4));
        const QList<RuleDifference> found = differences(original, rules);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].text(), "Kept from the enemy: 2\" (was 1\")");
        QCOMPARE(found[1].text(), "Road. Distance: 4\" (was 3\")");
    }

    void convertedDistancesKeepTheirLength()
    {
        RuleSet rules = ownVersionOf(copyOf("hosts-2015"), DocumentId("club"), "Club rules");
        convertDistances(rules, DistanceUnit::Centimetres);
        QCOMPARE(rules.types.first().figures[Figure::Move], 30);
        QCOMPARE(rules.characters.spellRange, 46);
        QCOMPARE(rules.field.keepFromEnemy, 7.5);
        QCOMPARE(rules.prose(rules.tag(TagId("inspire"))->text), "The unit moves 7½ cm further.");
        QCOMPARE(editorProblems(rules).size(), 0);
        QCOMPARE(staleTexts(rules).value(0).text, "");
    }

    void aRetreatsDistanceIsAlwaysTold()
    {
        RuleSet ages = copyOf("ohw-dark-ages");
        const RulePlace added = addItem(ages, RuleSection::Routines, "retreat");
        VERIFY_OK(fieldsAt(ages, added).set("amount", "6"));
        QCOMPARE(summaryAt(ages, added), "A retreat is 6\".");
        RuleSet shock = copyOf("morschauser");
        shock.routines.first().amount = {.dice = 1, .sides = 3};
        QCOMPARE(summaryAt(shock, {RuleSection::Routines, 0}), "A retreat is d3, at 1 L a pip.");
    }

    void aNinthSaveIsRefusedByName()
    {
        RuleSet rules = copyOf("ohw-dark-ages");
        for (const UnitType &type : std::as_const(rules.types)) {
            const RulePlace save = addItem(rules, RuleSection::Saves, type.name.source);
            rules.modifiers[save.index].self.all = {TagId(type.id.text())};
        }
        for (int save = 2; save <= 8; ++save)
            addItem(rules, RuleSection::Saves, QString("save %1").arg(save));
        VERIFY_OK(readRuleSet(writeRuleSet(rules)));
        addItem(rules, RuleSection::Saves, "save 9");
        VERIFY_CONTAINS(readRuleSet(writeRuleSet(rules)).error().message,
                        "with “save 9” a unit could have more than 8");
    }

    void anItemMovesAmongThoseOfItsOwnSection()
    {
        RuleSet rules = copyOf("morschauser");
        const RulePlace added = addItem(rules, RuleSection::Classes, "Undead");
        QCOMPARE(moveItem(rules, added, 1), added);
        QCOMPARE(titleAt(rules, moveItem(rules, added, -1)), "Undead");
        QCOMPARE(rules.tagsOf(Tag::Kind::Class).last().id, TagId("cavalry"));
    }

    void pointsAtAModifierThatIsNeverRead()
    {
        RuleSet rules = copyOf("ohw-dark-ages");
        rules.modifiers.append(Modifier{.label = {"keen"}, .slot = Slot::Target});
        QCOMPARE(editorProblems(rules).value(0).text,
                 "Modifiers › keen: it changes a number that these rules do not use");
    }
};

VAWARD_TEST(RuleEditsTest)
#include "RuleEditsTest.moc"
