#include "model/library/Library.h"
#include "tests/support/Benchmark.h"
#include "tests/support/SampleDocuments.h"
#include "tests/support/TestProgram.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

using namespace vaward;

class StartBenchmark : public QObject
{
    Q_OBJECT

    struct Start
    {
        QString probe;
        QStringList arguments;
        QList<double> times;
        double megabytes = 0;

        void measure()
        {
            QElapsedTimer clock;
            clock.start();
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + '/' + probe, arguments);
            process.waitForFinished();
            times.append(double(clock.nsecsElapsed()) / 1e6);
            std::ranges::sort(times);
            megabytes = process.readAllStandardOutput().trimmed().toDouble() / 1024;
        }

        double milliseconds() const { return times[times.size() / 2]; }
    };

    QTemporaryDir m_folder;

    Start withArmies(int armies) const
    {
        const QString path = m_folder.filePath(QString::number(armies) + ".sqlite");
        QList<Document> documents;
        for (int number = 1; number <= armies; ++number)
            documents.append(samples::army("Army " + QString::number(number), 20));
        if (!Library::open(path).value()->saveAll(documents))
            return {};
        return {"vaward_window", {"--library", path}};
    }

private slots:
    /// On a real X server, as a player starts it.
    void startToFirstPaint()
    {
        QProcess server;
        server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"});
        const auto stop = qScopeGuard([&] {
            server.terminate();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead());
        qputenv("DISPLAY", ':' + server.readLine().trimmed());
        qputenv("QT_QPA_PLATFORM", "xcb");

        Start bare{"bare_window"};
        Start thousand = withArmies(1'000);
        Start tenThousand = withArmies(10'000);
        // In turn, so that a change in the machine's speed touches all three alike.
        for (int run = 0; run < 41; ++run) {
            for (Start *start : {&bare, &thousand, &tenThousand})
                start->measure();
        }
        QVERIFY(bare.megabytes > 0 && thousand.megabytes > 0 && tenThousand.megabytes > 0);
        reportFigure("Start, bare QMainWindow", bare.milliseconds(), "ms");
        reportFigure("Start, 1,000 armies", thousand.milliseconds(), "ms");
        reportFigure("Start, 1,000 armies against bare", thousand.milliseconds() / bare.milliseconds(), "×",
                     "at most 3");
        reportFigure("Start, 10,000 armies against 1,000",
                     tenThousand.milliseconds() / thousand.milliseconds(), "×", "at most 1.5");
        reportFigure("Peak memory, bare QMainWindow", bare.megabytes, "MB");
        reportFigure("Peak memory, 1,000 armies", thousand.megabytes, "MB");
        reportFigure("Peak memory, 1,000 armies against bare", thousand.megabytes / bare.megabytes, "×",
                     "at most 3");
        reportFigure("Peak memory, 10,000 armies", tenThousand.megabytes, "MB");
    }
};

VAWARD_TEST(StartBenchmark)
#include "StartBenchmark.moc"
