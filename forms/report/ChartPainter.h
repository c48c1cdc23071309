#pragma once

#include "model/report/ChartPlan.h"

#include <QColor>

class QPainter;

namespace vaward {

struct ChartInk
{
    QColor text;
    QColor grid;
    std::array<QColor, 2> sides;
};

/// Fills ChartPlan::size from the painter's origin.
void paintChart(QPainter &painter, const MoraleChart &chart, const ChartInk &ink);

} // namespace vaward
