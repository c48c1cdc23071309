#include "model/document/Files.h"
#include "model/exchange/Examples.h"
#include "model/exchange/Export.h"
#include "rules/set/BuiltInRules.h"
#include "tests/app/RunVerb.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class ListVerbsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QString &name, const QByteArray &bytes)
    {
        return writeFile(m_folder.filePath(name), bytes).map([&] { return m_folder.filePath(name); }).value();
    }

private slots:
    void checksThePlainForm()
    {
        const VerbRun run = runVerb({"check", dataPath("lists/midlish.txt"), "--json"});
        QCOMPARE(run.status, 0);
        const QJsonValue army = run.json()["armies"].toArray().at(0);
        QCOMPARE(army["units"].toInt(), 21);
        QCOMPARE(army["break_point"].toInt(), 11);
        QCOMPARE(army["types"]["knights"].toInt(), 3);
        QCOMPARE(army["divisions"][0].toObject(),
                 (QJsonObject{{"name", "Vaward"}, {"commander", "The Earl of the March"}, {"units", 8}}));
        QCOMPARE(army["characters"].toArray().size(), 4);
        QCOMPARE(army["findings"].toArray().size(), 1);
        QCOMPARE(army["findings"][0]["code"].toString(), "division-size");
        const QString text = runVerb({"check", dataPath("lists/midlish.txt")}).out;
        for (const char *part : {"21 units", "Break point 11", "Rearward has 5"})
            VERIFY_CONTAINS(text, part);
    }

    void givesTheBreakPointOfEverySizeOfArmy()
    {
        for (const SharedRules &rules : allBuiltInRules()) {
            const QString id = rules->id.text();
            for (int units = 1; units <= 60; ++units) {
                const QString list = QString("%1 x %2\n").arg(units).arg(rules->types.first().id.text());
                const VerbRun run =
                    runVerb({"check", fileWith("army.txt", list.toUtf8()), "--rules", id, "--json"});
                const QJsonValue half = id == "hosts-2012" ? units / 2 + 1 : (units + 1) / 2;
                QCOMPARE(run.json()["armies"].toArray().at(0)["break_point"],
                         id == "ohw-dark-ages" ? QJsonValue() : half);
            }
        }
    }

    void reportsALineUntilItsWordIsExplained()
    {
        const QStringList check{"check", dataPath("lists/bullets.txt"), "--rules", "ohw-pike-shot", "--json"};
        const VerbRun asked = runVerb(check);
        QCOMPARE(asked.status, 1);
        QCOMPARE(asked.json()["unread"].toArray().at(0)["line"].toInt(), 1);
        VERIFY_CONTAINS(asked.err, "--as");
        const VerbRun answered = runVerb(check + QStringList{"--as", "horse=trotters"});
        QCOMPARE(answered.status, 0);
        QCOMPARE(answered.json()["armies"].toArray().at(0)["units"].toInt(), 10);
        const VerbRun mistaken = runVerb(check + QStringList{"--as", "horse=troters"});
        QCOMPARE(mistaken.status, 2);
        VERIFY_CONTAINS(mistaken.err, "trotters");
    }

    void printsDoubtsWithoutFailing()
    {
        const QStringList check{"check", fileWith("typo.txt", "2 archers\n3 Kinghts"), "--rules",
                                "hosts-2015"};
        const VerbRun run = runVerb(check + QStringList{"--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["doubts"].toArray(),
                 (QJsonArray{QJsonObject{
                     {"line", 2}, {"text", "3 Kinghts"}, {"why", "“Kinghts” is read as “knights”."}}}));
        VERIFY_CONTAINS(runVerb(check).out, "Line 2 is in doubt: “3 Kinghts”");
    }

    void suggestsRulesButDoesNotAssumeThem()
    {
        const VerbRun run = runVerb({"check", dataPath("lists/equals.txt")});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "ohw-pike-shot");
    }

    void convertsThroughEveryFormThatReadsBack()
    {
        QString from = dataPath("lists/midlish.txt");
        for (const char *name : {"a.vaward", "b.csv", "c.xlsx", "d.txt"}) {
            QCOMPARE(runVerb({"convert", from, "-o", m_folder.filePath(name)}).status, 0);
            from = m_folder.filePath(name);
        }
        QCOMPARE(readFile(from).value(), readFile(dataPath("lists/midlish.txt")).value());
    }

    void convertNamesARuleError()
    {
        const QString list =
            fileWith("rivals.txt",
                     "Rules: hosts-2015\nCharacter: Ann (general)\nCharacter: Bea (general)\n3 x Knights\n");
        const VerbRun run = runVerb({"convert", list, "-o", m_folder.filePath("rivals.vaward")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "Ann and Bea are generals");
    }

    void aFailureChangesNothing()
    {
        const QString out = fileWith("kept.txt", "kept");
        for (const QString &input :
             {fileWith("cut.vaward", "{\n\"format\": "), fileWith("huge.txt", "999999999 x Knights"),
              fileWith("prose.txt", "Knights move 12 inches."), m_folder.filePath("none.txt")}) {
            const VerbRun run = runVerb({"convert", input, "--rules", "hosts-2015", "-o", out});
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, QDir::toNativeSeparators(input));
            QCOMPARE(readFile(out).value(), "kept");
        }
        VERIFY_CONTAINS(
            runVerb({"convert", dataPath("lists/horde.txt"), "-o", m_folder.filePath("a.doc")}).err, ".xlsx");
    }

    void checksAScenario()
    {
        Scenario scenario = scenarioOf(exampleArmy("midlish"), exampleArmy("horde"));
        scenario.id = newDocumentId();
        const QString path =
            fileWith("scenario.vaward", exportBytes({scenario}, ExportFormat::Vaward).value());
        const QJsonObject result = runVerb({"check", path, "--json"}).json();
        QCOMPARE(result["armies"].toArray().size(), 2);
        QCOMPARE(result["scenarios"][0]["sides"][1]["break_point"].toInt(), 8);
        VERIFY_CONTAINS(runVerb({"convert", path, "-o", m_folder.filePath("armies.md")}).err,
                        "Only the armies");
    }
};

VAWARD_TEST(ListVerbsTest)
#include "ListVerbsTest.moc"
