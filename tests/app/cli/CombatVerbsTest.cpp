#include "model/document/Files.h"
#include "tests/app/RunVerb.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace vaward;

class CombatVerbsTest : public QObject
{
    Q_OBJECT

    /// The first field of `expected` that `actual` does not match.
    static QString mismatch(const QJsonValue &actual, const QJsonValue &expected)
    {
        const QJsonObject fields = expected.toObject();
        for (const QString &key : fields.keys()) {
            if (const QString inner = mismatch(actual[key], fields[key]); !inner.isEmpty())
                return key + ' ' + inner;
        }
        const bool close = actual.isDouble() && expected.isDouble()
                           && std::abs(actual.toDouble() - expected.toDouble()) < 1e-8;
        return expected.isObject() || close || actual == expected ? QString()
                                                                  : "is " + actual.toVariant().toString();
    }

private slots:
    void workedCombats_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("expected");
        const Result<QByteArray> table = readFile(dataPath("combats.tsv"));
        VERIFY_OK(table);
        const QList<QByteArray> rows = table->trimmed().split('\n');
        QCOMPARE(rows.size(), 201);
        for (const QByteArray &row : rows)
            QTest::newRow(row.split('\t')[0]) << QString(row.split('\t')[0]) << row.split('\t')[1];
    }

    void workedCombats()
    {
        QFETCH(QString, line);
        QFETCH(QByteArray, expected);
        const VerbRun run = runLine(line + " --json");
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
        const QJsonObject wanted = QJsonDocument::fromJson(expected).object();
        QVERIFY(wanted.contains("defender"));
        QCOMPARE(mismatch(run.json(), wanted), "");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char *line, const char *message) { QTest::newRow(line) << message; };
        row("melee artillery knights --rules hosts-2015", "artillery never attacks");
        row("shoot knights archers --rules hosts-2015", "no range");
        row("shoot cavalry archers --rules hosts-2015", "no range");
        row("shoot archers,fording knights --rules hosts-2015", "fording");
        row("shoot phalanx archers --rules hosts-2012", "no range");
        row("melee artillery archers --rules morschauser", "artillery never attacks");
        row("shoot archers,fording pikemen --rules morschauser", "fording");
        row("shoot pikemen archers --rules morschauser", "no range");
        row("shoot shot,out-of-ammunition shot --rules ohw-pike-shot", "out of ammunition");
        row("shoot gallopers shot --rules ohw-pike-shot", "no range");
        row("melee trotters,charging shot --rules ohw-pike-shot", "only when out of ammunition");
        row("melee artillery,charging,out-of-ammunition shot --rules ohw-pike-shot", "never charges");
        row("shoot warband infantry --rules ohw-dark-ages", "no range");
        row("shoot javelinmen,out-of-ammunition infantry --rules ohw-dark-ages", "out of ammunition");
        row("melee knihgts archers --rules hosts-2015", "The nearest: knights");
        row("melee knights,flnked archers --rules hosts-2015", "The nearest: flanked");
        row("melee knights,pavises archers --rules hosts-2015", "only for archers");
        row("melee knights,elite,levy archers --rules hosts-2015", "one quality");
        row("melee knights archers,hits=4 --rules hosts-2015", "no hits left");
        row("melee knights archers,hits=-1 --rules hosts-2015", "whole number");
        row("melee knights,rage archers --rules hosts-2015", "rage=1");
        row("melee knights,elite=2 archers --rules hosts-2015", "takes no number");
        row("melee infantry,deep=2 archers --rules hosts-2012", "only for phalanx");
        row("melee knights archers --rules hosts-2015 --option fog", "no option “fog”");
        row("melee knights archers --rules chess", "no rule set or file “chess”");
        row("melee knights archers", "--rules");
        row("kick knights archers --rules hosts-2015", "not “kick”");
    }

    void refusals()
    {
        QFETCH(QString, message);
        const QString line = QTest::currentDataTag();
        for (const VerbRun &run : {runLine("resolve " + line + " --seed 1"), runLine("odds " + line)}) {
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
            VERIFY_CONTAINS(run.err, message);
        }
    }

    void saysWhatIsWrongWithTheDice()
    {
        const QString melee = "resolve melee knights archers,hits=2 --rules hosts-2015 --dice ";
        VERIFY_CONTAINS(runLine(melee + "3,2,5").err,
                        "After the first 2, B (Archers) rolls 2 dice to hit, 5+");
        VERIFY_CONTAINS(runLine(melee + "3,2,5,4,1").err, "needs 4, not 5");
        VERIFY_CONTAINS(runLine(melee + "3,2,7,4").err, "Die 3 is “7”");
        QCOMPARE(runLine("resolve melee artillery shot --rules ohw-pike-shot --dice ").status, 0);
    }

    void explainsEachNumber()
    {
        QCOMPARE(
            runLine(
                "resolve melee knights,uphill infantry,flanked,hits=1 --rules hosts-2015 --dice 2,2,1,4,3,3")
                .out,
            "A (Knights) rolls 3 dice, 2+ (weaker strength 3; flank defence of B (Infantry): 2).\n"
            "B (Infantry) rolls 3 dice, 4+ (weaker strength 3; defence of A (Knights): 5; uphill −1).\n"
            "A (Knights) rolled 2, 2, 1: 2 hits.\n"
            "B (Infantry) rolled 4, 3, 3: 1 hit.\n"
            "A (Knights) takes 1 hit and holds, with 3 left.\n"
            "B (Infantry) takes 2 hits and holds, with 1 left.\n");
    }

    void supportStopsAtTwo()
    {
        const QString rest = " archers --rules hosts-2012 --json";
        QCOMPARE(runLine("odds melee infantry,support=3" + rest).json(),
                 runLine("odds melee infantry,support=2" + rest).json());
    }

    void reportsAFightThatNeverEnds()
    {
        const QJsonObject odds =
            runLine("odds melee artillery artillery --rules ohw-pike-shot --to-finish --json").json();
        QVERIFY(odds["mean_rounds"].isNull());
        const QJsonArray outcomes = odds["outcomes"].toArray();
        QCOMPARE(outcomes.size(), 1);
        QCOMPARE(outcomes[0]["never_ends"], true);
        QCOMPARE(outcomes[0]["p"], 1);
        QCOMPARE(outcomes[0]["defender"]["result"], "holds");
    }

    void tableLeavesOutForbiddenAttacks()
    {
        const QJsonArray fights = runLine("odds table --rules hosts-2015 --json").json()["fights"].toArray();
        QCOMPARE(fights.size(), 90);
        QCOMPARE(fights[4]["defender_type"], "infantry");
        QCOMPARE(mismatch(fights[4], QJsonObject{{"defender", QJsonObject{{"destroyed", 0.796875}}}}), "");
    }
};

VAWARD_TEST(CombatVerbsTest)
#include "CombatVerbsTest.moc"
