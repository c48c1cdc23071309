#include "model/exchange/Export.h"
#include "model/exchange/Import.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/Benchmark.h"
#include "tests/support/TestProgram.h"

using namespace vaward;

class ListBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void reading()
    {
        const ReadOptions options{.rules = allBuiltInRules().first()};
        for (const int lines : {1'000, 10'000}) {
            const QString text = QString("Lord Brooke's Own - archers (levy) x 1\n").repeated(lines);
            const Army army = importText(text, options).value().armies().at(0);
            QCOMPARE(army.unitCount(), lines);
            reportFigure(QString("Read a typed list of %1 lines").arg(lines),
                         medianMilliseconds(3, [&] { importText(text, options).value(); }), "ms");
            const QByteArray xlsx = exportBytes({army}, ExportFormat::Xlsx).value();
            reportFigure(QString("Read an xlsx of %1 rows").arg(lines),
                         medianMilliseconds(3, [&] { importBytes(xlsx, "xlsx").value(); }), "ms");
        }
    }

    void refusing()
    {
        const QString junk = (QString("word (a) ").repeated(10'000) + '\n').repeated(210);
        QVERIFY(!importText(junk, {}));
        reportFigure("Refuse 19 MB of junk", medianMilliseconds(3, [&] { QVERIFY(!importText(junk, {})); }),
                     "ms", "under 2000 ms");
    }
};

VAWARD_TEST(ListBenchmark)
#include "ListBenchmark.moc"
