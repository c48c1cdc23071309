#include "rules/edit/RuleEdits.h"
#include "rules/edit/EditorProblems.h"
#include "rules/edit/RuleRemoval.h"
#include "rules/edit/StaleTexts.h"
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
                removeItem(rules, place);
                QVERIFY2(rules == original, qPrintable(sectionName(section)));
            }
        }
    }

    void aRemovedTagTakesOnlyTheModifiersThatNeededIt()
    {
        RuleSet rules = copyOf("morschauser");
        const auto cover = std::ranges::find(rules.tags, TagId("cover"), &Tag::id);
        QCOMPARE(removeItem(rules, {RuleSection::Situations, int(cover - rules.tags.begin())}), 1);
        QCOMPARE(rules.modifiers[1].enemy.any, QList{TagId("heavy")});
        QCOMPARE(editorProblems(rules).size(), 0);
    }

    void aTagForOneRemovedTypeIsNotOpenedToAll()
    {
        RuleSet rules = copyOf("morschauser");
        QList<UnitType> chart = rules.types;
        chart.removeIf([](const UnitType &type) { return type.id == TypeId("pikemen"); });
        QCOMPARE(replaceChart(rules, chart), 2);
        VERIFY_CONTAINS(editorProblems(rules).value(0).text,
                        "Situations › In square › Only for: these rules have no “pikemen”");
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
