#include "app/cli/CommandLine.h"
#include "model/document/Files.h"
#include "model/library/Library.h"
#include "tests/app/RunVerb.h"
#include "tests/support/TestProgram.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace vaward;

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void everyVerbHasHelpWithAnExample()
    {
        QVERIFY(!allVerbs().isEmpty());
        for (const Verb &verb : allVerbs()) {
            const VerbRun run = runVerb({verb.name, "--help"});
            QCOMPARE(run.status, 0);
            VERIFY_CONTAINS(run.out, "Example: vaward " + verb.name);
            VERIFY_CONTAINS(runLine("--help").out, verb.summary);
        }
    }

    void tellsVerbsFromFiles()
    {
        QVERIFY(isCommandLineRun({"rules"}));
        QVERIFY(isCommandLineRun({"--library", "x.sqlite", "rules"}));
        QVERIFY(isCommandLineRun({"rulez"}));
        QVERIFY(!isCommandLineRun({}));
        QVERIFY(!isCommandLineRun({"--language", "de"}));
        QVERIFY(!isCommandLineRun({"army.vaward"}));
    }

    void refusesBadArguments()
    {
        for (const auto &[line, message] : {std::pair{"rulez", "nearest verbs: rules"},
                                            {"rules --colour", "colour"},
                                            {"rules a b", "“b” is one argument too many"},
                                            {"resolve melee", "missing"}}) {
            const VerbRun run = runLine(line);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, message);
        }
    }

    void listsRulesWithoutMakingALibrary()
    {
        QCOMPARE(runLine("rules --json").json()["rules"].toArray().size(), 5);
        VERIFY_CONTAINS(runLine("rules morschauser").out.simplified(), "pikemen 3 L† – 4/1 4");
        QVERIFY(!QFile::exists(Library::defaultPath()));
    }

    void anEditedRuleFileChangesTheCombat()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.json");
        QCOMPARE(runVerb({"rules", "ohw-pike-shot", "-o", path}).status, 0);
        const QStringList shot{"resolve", "shoot",  "artillery", "shot", "--dice",
                               "4",       "--json", "--rules",   path};
        QCOMPARE(runVerb(shot).json()["defender"].toObject()["left"], 4);

        const QByteArray original = *readFile(path);
        VERIFY_OK(writeFile(path, QByteArray(original).replace("\"hitOn\": \"number\"",
                                                               "\"hitOn\": \"number\", \"target\": 5")));
        QCOMPARE(runVerb(shot).json()["defender"].toObject()["left"], 5);

        VERIFY_OK(writeFile(path, QByteArray(original).replace("\"strength\": 5", "\"strength\": \"five\"")));
        QCOMPARE(runVerb(shot).status, 2);
        VERIFY_CONTAINS(runVerb(shot).err, "mine.json: types[0].figures.strength: expected a whole number");
    }
};

VAWARD_TEST(CommandLineTest)
#include "CommandLineTest.moc"
