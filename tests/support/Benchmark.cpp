#include "tests/support/Benchmark.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <sys/resource.h>

namespace vaward {

double medianMilliseconds(int runs, const std::function<void()> &work)
{
    work();
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void reportFigure(const QString &what, double value, const QString &unit, const QString &target)
{
    QTextStream(stdout) << "| " << what << " | " << QString::number(value, 'f', value < 10 ? 2 : 0) << ' '
                        << unit << " | " << target << " |" << Qt::endl;
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1024;
}

} // namespace vaward
