#include "model/report/ChartPlan.h"

#include "rules/base/Tr.h"

#include <QRectF>

namespace vaward {
namespace {

constexpr QRectF plotArea(36, 34, 580, 180);
constexpr int longestKey = 40;

/// A stride that labels no more than about `labels` of `count` marks.
int strideFor(int count, int labels)
{
    return std::max(1, (count + labels - 1) / labels);
}

} // namespace

ChartPlan planOf(const MoraleChart &chart)
{
    const int highest = chart.highest();
    const int turns = std::max(1, int(chart.turns.size()) - 1);
    const auto pointAt = [&](int turn, int value) {
        return QPointF(plotArea.left() + plotArea.width() * turn / turns,
                       plotArea.bottom() - plotArea.height() * std::max(value, 0) / highest);
    };

    ChartPlan plan;
    for (int value = 0; value <= highest; value += strideFor(highest, 6)) {
        plan.grid.append({pointAt(0, value), pointAt(turns, value)});
        plan.labels.append({pointAt(0, value) + QPointF(-8, 4), Qt::AlignRight, QString::number(value)});
    }
    for (int turn = 0; turn < chart.turns.size(); turn += strideFor(turns, 16))
        plan.labels.append({pointAt(turn, 0) + QPointF(0, 17), Qt::AlignHCenter, chart.turns[turn]});
    plan.labels.append(
        {{plotArea.center().x(), ChartPlan::size.height() - 4}, Qt::AlignHCenter, Tr::tr("Turn")});

    for (size_t side = 0; side < chart.lines.size(); ++side) {
        const MoraleLine &line = chart.lines[side];
        for (int turn = 0; turn < line.values.size(); ++turn)
            plan.curves[side].points.append(pointAt(turn, line.values[turn]));
        const double left = plotArea.left() + double(side) * plotArea.width() / 2;
        plan.curves[side].key = QLineF(left, 12, left + 28, 12);
        const QString name =
            line.name.size() > longestKey ? line.name.left(longestKey - 1) + u'…' : line.name;
        plan.labels.append({{left + 36, 16}, Qt::AlignLeft, name});
    }
    return plan;
}

} // namespace vaward
