#include "rules/dice/SeededDice.h"
#include "tests/app/RunVerb.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QThread>

using namespace vaward;

class PlayVerbTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString library() const { return m_folder->filePath("library.sqlite"); }
    static QStringList twoArmies()
    {
        return {"--new", dataPath("lists/midlish.txt"), dataPath("lists/horde.txt")};
    }

    VerbRun play(const QStringList &arguments, const QString &input = {}) const
    {
        return runVerb(QStringList{"play", "Friday", "--library", library()} + arguments, input);
    }

private slots:
    void init() { m_folder.emplace(); }

    void answersEachLineAndGoesOnLater()
    {
        const VerbRun run = play(
            twoArmies(), "hit A3 2\n\n  \nhit Z9\r\nmelee A1 B8,flanked dice 2,2,2,2,5,1,1,1\nundo\nredo");
        QCOMPARE(run.status, 0);
        QStringList starts;
        for (const QString &line : run.out.trimmed().split('\n'))
            starts.append(line.left(3));
        QCOMPARE(starts.join(""), "ok no ok ok ok ");

        const QJsonValue sides = play({}, "state\n").json().value("sides");
        QCOMPARE(sides[0]["name"].toString(), "The Midlish Host");
        QCOMPARE(sides[0]["losses_to_break"].toInt(), 11);
        QCOMPARE(sides[0]["units"][0]["left"].toInt(), 3);
        QCOMPARE(sides[0]["units"][2]["left"].toInt(), 2);
        QCOMPARE(sides[1]["units_lost"].toInt(), 1);
    }

    void takesBothArmiesFromOneFile()
    {
        const VerbRun run = play(
            {"--new", dataPath("lists/southam.txt"), "--rules", "ohw-pike-shot", "--option", "lighter-loss"},
            "state");
        QCOMPARE(run.json().value("sides")[1]["losses_to_break"].toInt(), 4);
        QVERIFY(play({}, "option lighter-loss off").out.startsWith("ok"));
    }

    void refusesWithoutTouchingTheLibrary()
    {
        VERIFY_CONTAINS(play({}).err, "no game “Friday”");
        VERIFY_CONTAINS(play({"--new", dataPath("lists/midlish.txt")}).err, "two armies");
        VERIFY_CONTAINS(play(twoArmies() << "--option"
                                         << "weather")
                            .err,
                        "weather");
        QCOMPARE(play({"--new", m_folder->filePath("missing.txt")}).status, 2);
        QVERIFY(!QFileInfo::exists(library()));

        play(twoArmies(), "hit A1");
        VERIFY_CONTAINS(play(twoArmies()).err, "already");
        VERIFY_CONTAINS(play({"--rules", "morschauser"}).err, "played under");
        QCOMPARE(play({}, "state").json().value("steps").toInt(), 1);
    }

    void takesUpWhatAnotherProgramHasDone()
    {
        QCOMPARE(play(twoArmies()).status, 0);
        QProcess other;
        other.start(programPath(), {"play", "Friday", "--library", library()});
        const auto ask = [&](const QByteArray &line) {
            other.write(line + '\n');
            while (!other.canReadLine() && other.waitForReadyRead(60'000)) {
            }
            return other.readLine();
        };
        QVERIFY(ask("hit A1").startsWith("ok"));
        play({}, "hit A1");
        QCOMPARE(QJsonDocument::fromJson(ask("state"))["steps"].toInt(), 2);
        play({}, "hit A1");
        VERIFY_CONTAINS(QString::fromUtf8(ask("hit A1")), "A1 is destroyed");
        other.closeWriteChannel();
        QVERIFY(other.waitForFinished(60'000));
        QCOMPARE(play({}, "state").json().value("steps").toInt(), 4);
    }

    void losesNoAcknowledgedStepWhenKilled()
    {
        QCOMPARE(play(twoArmies()).status, 0);
        SeededDice chance(7);
        int stored = 0;
        for (int round = 0; round < 12; ++round) {
            QProcess process;
            process.start(programPath(), {"play", "Friday", "--library", library()});
            for (int step = stored; step < stored + 400; ++step)
                process.write(step % 2 == 0 ? "hit A1\n" : "heal A1\n");
            QVERIFY(process.waitForReadyRead(60'000));
            QThread::usleep(chance.below(30'000));
            process.kill();
            QVERIFY(process.waitForFinished(60'000));
            const QByteArray answers = process.readAllStandardOutput();
            QVERIFY2(!answers.contains("no "), answers);

            const QJsonObject state = play({}, "state").json();
            const qsizetype unacknowledged = state["steps"].toInt() - stored - answers.count('\n');
            QVERIFY(unacknowledged == 0 || unacknowledged == 1);
            stored = state["steps"].toInt();
            QCOMPARE(state["sides"][0]["units"][0]["left"].toInt(), 4 - stored % 2);
        }
    }
};

VAWARD_TEST(PlayVerbTest)
#include "PlayVerbTest.moc"
