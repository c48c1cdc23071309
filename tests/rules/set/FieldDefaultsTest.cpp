#include "rules/set/FieldDefaults.h"
#include "rules/set/BuiltInRules.h"
#include "rules/set/RuleProblems.h"
#include "rules/set/RuleSetFile.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QFile>

using namespace vaward;

class FieldDefaultsTest : public QObject
{
    Q_OBJECT

    static RuleSet formatOne(const QString &id)
    {
        QFile file(sourcePath("tests/data/rules-version-1/" + id + ".json"));
        return file.open(QIODevice::ReadOnly) ? readRuleSet(file.readAll()).value() : RuleSet();
    }

private slots:
    void theBuiltInSetsOfFormatOneAreTodays()
    {
        for (const SharedRules &today : allBuiltInRules()) {
            const SharedRules stored(formatOne(today->id.text()));
            QVERIFY(stored->lacksField);
            QCOMPARE(writeRuleSet(*withFieldRules(stored)), writeRuleSet(*today));
            QVERIFY(areSameRules(stored, today));
            const QJsonObject written = ruleSetToJson(*stored);
            QCOMPARE(written["version"], 1);
            QVERIFY(!written.contains("field"));
        }
    }

    void aVersionInheritsAsFarAsItsTagsExist()
    {
        RuleSet rules = formatOne("ohw-pike-shot");
        rules.basedOn = std::exchange(rules.id, DocumentId("mine"));
        rules.types.removeIf([](const UnitType &type) { return type.id.text() == "artillery"; });
        rules.modifiers.clear();
        rules.scale.unit = DistanceUnit::Centimetres;
        const RuleSet played = withFieldRules(rules);
        QVERIFY(ruleProblems(played).isEmpty());
        QCOMPARE(played.field.turning, FieldRules::Turning::Pivots);
        QCOMPARE(played.field.keepFromEnemy, 2.5);
        QCOMPARE(played.field.shootingMoves.size(), 1);
        QCOMPARE(played.tag(TagId("rear"))->facts.value(0).kind, Fact::Kind::HitInRear);
    }

    void rulesWithNoOriginalTakePlainDefaults()
    {
        RuleSet rules = formatOne("ohw-dark-ages");
        rules.id = DocumentId("mine");
        const RuleSet played = withFieldRules(rules);
        QCOMPARE(played.field.turning, FieldRules::Turning::Free);
        QVERIFY(played.field.terrain.value(0).kinds.contains(Terrain::River));
        QVERIFY(*readRuleSet(writeRuleSet(played)) == played);
    }
};

VAWARD_TEST(FieldDefaultsTest)
#include "FieldDefaultsTest.moc"
