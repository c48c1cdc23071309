#include "rules/edit/Differences.h"
#include "rules/edit/RuleEdits.h"
#include "rules/edit/RuleParts.h"
#include "rules/edit/RuleRemoval.h"
#include "rules/edit/StaleTexts.h"
#include "rules/set/RuleSetFile.h"
#include "rules/wording/FieldText.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class RemovalTest : public QObject
{
    Q_OBJECT

    static RuleSet versionOf(const char *id)
    {
        return ownVersionOf(**builtInRules(DocumentId(id)), DocumentId("club"), "Club rules");
    }

    static void remove(RuleSet &rules, RuleSection section, const QString &title,
                       Exceptions exceptions = Exceptions::RemoveRow)
    {
        for (const RulePlace place : placesIn(rules, section)) {
            if (titleAt(rules, place) == title)
                return removeItem(rules, place, exceptions);
        }
        QFAIL(qPrintable(title));
    }

    static bool hasModifier(const RuleSet &rules, const char *label)
    {
        return std::ranges::count(rules.modifiers, RuleText{label}, &Modifier::label) > 0;
    }

    static QString textsOf(const QList<EditorProblem> &problems)
    {
        QString text;
        for (const EditorProblem &problem : problems)
            text += problem.text + '\n';
        return text;
    }

private slots:
    void aRemovedMarkerReversesNoRule()
    {
        RuleSet rules = versionOf("ohw-pike-shot");
        RuleSet kept = rules;
        remove(rules, RuleSection::Markers, "Out of ammunition");
        QVERIFY(!hasModifier(rules, "it charges only when out of ammunition"));
        QVERIFY(!hasModifier(rules, "ammunition"));
        remove(kept, RuleSection::Markers, "Out of ammunition", Exceptions::KeepRow);
        QVERIFY(hasModifier(kept, "it charges only when out of ammunition"));
    }

    void aTypeTakesWhatWasOnlyForIt()
    {
        RuleSet ages = versionOf("ohw-dark-ages");
        remove(ages, RuleSection::Types, "Classical Infantry");
        QVERIFY(!ages.tag(TagId("unarmoured")));
        QCOMPARE(textsOf(editorProblems(ages)), "");

        RuleSet shock = versionOf("morschauser");
        remove(shock, RuleSection::Types, "Pikemen");
        QVERIFY(!shock.tag(TagId("square")));
        QVERIFY(hasModifier(shock, "flanked"));
    }

    void noRemovalOfATagWidensARowOrLeavesAnError()
    {
        for (const SharedRules &original : allBuiltInRules()) {
            for (int index = 0; index < original->tags.size(); ++index) {
                RuleSet rules = *original;
                removeItem(rules, {sectionOf(rules.tags[index].kind), index});
                QCOMPARE(textsOf(editorProblems(rules)), "");
                for (const Modifier &row : std::as_const(rules.modifiers)) {
                    const auto isNoNarrower = [&](const Modifier &former) {
                        return former.label == row.label && former.self.none == row.self.none
                               && former.enemy.none == row.enemy.none;
                    };
                    QVERIFY2(std::ranges::any_of(original->modifiers, isNoNarrower),
                             qPrintable(row.label.source));
                }
            }
        }
    }

    void textsThatNameWhatIsGoneAreListed()
    {
        RuleSet rules = versionOf("ohw-pike-shot");
        rules.modifiers.removeIf([](const Modifier &row) { return row.slot == Slot::Save; });
        remove(rules, RuleSection::Markers, "Out of ammunition");
        remove(rules, RuleSection::Types, "Shot");
        remove(rules, RuleSection::Types, "Artillery");
        const QString stale = textsOf(staleTexts(rules));
        VERIFY_CONTAINS(stale, "Unit chart › Pike and Shot: its text names “save”");
        VERIFY_CONTAINS(stale, "Traits › Small: its text names “save”");
        VERIFY_CONTAINS(stale, "Phases › Move: its text names “Out of ammunition”");
        VERIFY_CONTAINS(stale, "Phases › Shoot: its text names “Artillery”");
        VERIFY_CONTAINS(stale, "Routines › Command: its text names “ammunition”");
        QCOMPARE(terrainLine(rules, Terrain::Wood).text(),
                 "Impassable. Blocks sight.† A unit here is “In woods”.");
    }

    void textsWhoseDataHasChangedAreListed()
    {
        RuleSet rules = versionOf("hosts-2015");
        rules.field.shootAllRound.removeAll(TagId("great-beasts"));
        rules.tests.first().bands[1].outcome = Test::Outcome::Halt;
        QCOMPARE(textsOf(staleTexts(rules)),
                 "The effect of “Great Beasts” has changed, but its text has not.\n"
                 "The effect of “Loss of the general” has changed, but its text has not.\n"
                 "The effect of “Nerve test” has changed, but its text has not.\n");
    }

    void everyPartGoesWholeAndLeavesSoundRules()
    {
        for (const SharedRules &original : allBuiltInRules()) {
            for (const RulePart part : partsIn(*original)) {
                RuleSet rules = *original;
                dropPart(rules, part);
                QVERIFY(!partsIn(rules).contains(part));
                QCOMPARE(textsOf(editorProblems(rules)), "");
            }
            const RuleSet bare = bareMechanics(*original);
            QCOMPARE(textsOf(editorProblems(bare)), "");
            QCOMPARE(bare.types.size(), 1);
            QCOMPARE(bare.melee, original->melee);
            QVERIFY(bare.spells.isEmpty() && bare.options.isEmpty() && !bare.characters.general);
            VERIFY_OK(readRuleSet(writeRuleSet(bare)));
        }
        RuleSet pikes = versionOf("ohw-pike-shot");
        dropPart(pikes, RulePart::Ammunition);
        QCOMPARE(pikes.types.last().notes.source, "Moves or shoots.");
        VERIFY_CONTAINS(textsOf(staleTexts(pikes)), "Routines › Command");

        RuleSet hosts = versionOf("hosts-2015");
        dropPart(hosts, RulePart::Magic);
        QVERIFY(hosts.tagsOf(Tag::Kind::Status).isEmpty());
        QVERIFY(!hasModifier(hosts, "frenzy"));
    }
};

VAWARD_TEST(RemovalTest)
#include "RemovalTest.moc"
