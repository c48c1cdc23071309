#pragma once

#include "model/report/ChartPlan.h"

#include <QColor>

class QPainter;

namespace vaward {

/// How a chart is drawn, which differs between the window and paper.
struct ChartInk
{
    QColor text;
    QColor grid;
    std::array<QColor, 2> sides;
};

/// Fills ChartPlan::size from the painter's origin.
void paintChart(QPainter &painter, const MoraleChart &chart, const ChartInk &ink);

} // namespace vaward
