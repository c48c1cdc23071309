#include "tests/support/Benchmark.h"

#include <QCoreApplication>

namespace {

void reportPeakMemoryAtExit()
{
    static const QString benchmark = QCoreApplication::arguments().value(1, "all benchmarks");
    qAddPostRoutine(
        [] { vaward::reportFigure("Peak memory of " + benchmark, vaward::peakMegabytes(), "MB"); });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(reportPeakMemoryAtExit)
