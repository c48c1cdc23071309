#pragma once

#include <QString>

#include <functional>

namespace vaward {

/// The median wall time of `runs` runs of `work`, after one more to warm up.
double medianMilliseconds(int runs, const std::function<void()> &work);

/// Prints one figure on a line that `./build.sh bench` shows. `target` is in words: "under 16 ms".
void reportFigure(const QString &what, double value, const QString &unit, const QString &target = {});

/// Of this process so far.
double peakMegabytes();

} // namespace vaward
