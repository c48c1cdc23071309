#pragma once

#include "model/report/BattleReport.h"

#include <QLineF>
#include <QSizeF>

namespace vaward {

/// A morale chart as lines and labels, so that the window, HTML and PDF draw the same one.
struct ChartPlan
{
    struct Label
    {
        QPointF baseline;
        /// Which end of the text is at `baseline`.
        Qt::AlignmentFlag anchor = Qt::AlignLeft;
        QString text;
    };

    /// Side B's is drawn dashed, so that colour is not the only difference.
    struct Curve
    {
        QList<QPointF> points;
        /// The sample of the line beside its name.
        QLineF key;
    };

    static constexpr QSizeF size{640, 250};
    static constexpr double textHeight = 12;

    QList<QLineF> grid;
    QList<Label> labels;
    std::array<Curve, 2> curves;
};

ChartPlan planOf(const MoraleChart &chart);

} // namespace vaward
