#include "forms/paper/output/Pdf.h"
#include "forms/paper/pack/Pack.h"
#include "tests/support/Benchmark.h"
#include "tests/support/PaperSamples.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class PackBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void wholePack()
    {
        QList<double> times;
        for (const int units : {35, 350}) {
            const QList<Document> documents{samples::ambush(units)};
            paper::Pages pages;
            const double layout = medianMilliseconds(5, [&] { pages = paper::packOf(documents, {})->pages; });
            times.append(medianMilliseconds(
                5, [&] { QVERIFY(paper::pdfOf(paper::packOf(documents, {})->pages, "Pack")); }));
            const QString what =
                QString("Game pack for %1 against %1, %2 pages").arg(units).arg(pages.size());
            reportFigure(what + ", laid out", layout, "ms");
            reportFigure(what + ", as a PDF", times.last(), "ms", units == 35 ? "under 250 ms" : "");
        }
        reportFigure("Game pack for ten times the units", times[1] / times[0], "times as long", "at most 10");
    }

    void everySheet()
    {
        const QList<Document> documents{samples::ambush(35)};
        reportFigure("Every sheet for 35 against 35, as a PDF",
                     medianMilliseconds(
                         5,
                         [&] {
                             QVERIFY(paper::pdfOf(
                                 paper::packOf(documents, {.sheets = paper::everySheet()})->pages, "Pack"));
                         }),
                     "ms");
        reportFigure("The print dialog’s preview and counts of paper for 35 against 35",
                     medianMilliseconds(5, [&] { QVERIFY(paper::countedPackOf(documents, {})); }), "ms");
    }
};

VAWARD_TEST(PackBenchmark)
#include "PackBenchmark.moc"
