#include "rules/wording/FieldText.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class FieldTextTest : public QObject
{
    Q_OBJECT

    static RuleSet copyOf(const char *id) { return **builtInRules(DocumentId(id)); }

    static QString passagesOf(const RuleSet &rules)
    {
        QString text;
        for (const Passage &passage : fieldPassages(rules))
            text += rules.prose(passage.text) + '\n';
        return text;
    }

private slots:
    void movementFollowsTheData()
    {
        RuleSet rules = copyOf("ohw-pike-shot");
        VERIFY_CONTAINS(passagesOf(rules), "keeps 1\" from the enemy.†");
        VERIFY_CONTAINS(passagesOf(rules), "Artillery: move or shoot. All others: a full move, then shoot.");
        rules.field.forget(TagId("artillery"));
        rules.field.shootingArc = 90;
        VERIFY_CONTAINS(passagesOf(rules), "shoots at what it sees within 90° of ahead");
        QVERIFY(!passagesOf(rules).contains("Artillery"));
        VERIFY_CONTAINS(passagesOf(copyOf("hosts-2015")), "A character alone and friendly units pass");
        VERIFY_CONTAINS(passagesOf(copyOf("hosts-2015")),
                        "Great Beasts and units with “Horse archers” shoot all round.");
    }

    void terrainNamesTheTypes()
    {
        QCOMPARE(terrainLine(copyOf("hosts-2015"), Terrain::Wood).movement,
                 "Knights, Cavalry, Light Cavalry and Artillery may not enter. "
                 "Spearmen, Infantry, Crossbowmen and Great Beasts: ⅓ speed.");
        QCOMPARE(terrainLine(copyOf("ohw-dark-ages"), Terrain::Wood).movement,
                 "Only Skirmishers and Javelinmen may enter.");
        QCOMPARE(terrainLine(copyOf("hosts-2015"), Terrain::Hill, {.unit = DistanceUnit::Centimetres}).text(),
                 "Costs 7½ cm to enter. Blocks sight.† An attacker from outside is “Going uphill”.");
    }

    void kindsThatAreAlikeShareALine()
    {
        QStringList names;
        for (const TerrainLine &line : terrainTable(copyOf("ohw-pike-shot")))
            names.append(line.name());
        QCOMPARE(names.join(" | "),
                 "Hill | Wood | Marsh, Lake | River | Ford, Bridge | Road | Building, Town");
    }
};

VAWARD_TEST(FieldTextTest)
#include "FieldTextTest.moc"
