#include "model/library/Library.h"
#include "tests/support/Benchmark.h"
#include "tests/support/SampleDocuments.h"
#include "tests/support/TestProgram.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace vaward;

class StartBenchmark : public QObject
{
    Q_OBJECT

    struct Start
    {
        double milliseconds = 0;
        double megabytes = 0;
    };

    static Start measure(const QString &probe, const QStringList &arguments = {})
    {
        Start start;
        start.milliseconds = medianMilliseconds(21, [&] {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + '/' + probe, arguments);
            process.waitForFinished();
            start.megabytes = process.readAllStandardOutput().trimmed().toDouble() / 1024;
        });
        return start;
    }

    static Start measureWith(int armies)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("library.sqlite");
        QList<Document> documents;
        for (int number = 1; number <= armies; ++number)
            documents.append(samples::army("Army " + QString::number(number), 20));
        if (!Library::open(path).value()->saveAll(documents))
            return {};
        return measure("vaward_window", {"--library", path});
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

        const Start bare = measure("bare_window");
        const Start thousand = measureWith(1'000);
        const Start tenThousand = measureWith(10'000);
        QVERIFY(bare.megabytes > 0 && thousand.megabytes > 0 && tenThousand.megabytes > 0);
        reportFigure("Start, bare QMainWindow", bare.milliseconds, "ms");
        reportFigure("Start, 1,000 armies", thousand.milliseconds, "ms");
        reportFigure("Start, 1,000 armies against bare", thousand.milliseconds / bare.milliseconds, "×",
                     "at most 3");
        reportFigure("Start, 10,000 armies against 1,000", tenThousand.milliseconds / thousand.milliseconds,
                     "×", "at most 1.5");
        reportFigure("Peak memory, bare QMainWindow", bare.megabytes, "MB");
        reportFigure("Peak memory, 1,000 armies", thousand.megabytes, "MB");
        reportFigure("Peak memory, 1,000 armies against bare", thousand.megabytes / bare.megabytes, "×",
                     "at most 3");
        reportFigure("Peak memory, 10,000 armies", tenThousand.megabytes, "MB");
    }
};

VAWARD_TEST(StartBenchmark)
#include "StartBenchmark.moc"
