#include "forms/report/ChartPainter.h"

#include "forms/common/Theme.h"

#include <QPainter>

namespace vaward {

void paintChart(QPainter &painter, const MoraleChart &chart, const ChartInk &ink)
{
    const ChartPlan plan = planOf(chart);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink.grid, 1));
    painter.drawLines(plan.grid);

    for (size_t side = 0; side < plan.curves.size(); ++side) {
        const ChartPlan::Curve &curve = plan.curves[side];
        painter.setPen(
            QPen(ink.sides[side], 2.5, side == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(curve.points);
        painter.drawLine(curve.key);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink.sides[side]);
        for (const QPointF point : curve.points)
            painter.drawEllipse(point, 3, 3);
    }

    QFont font = bodyFont();
    font.setPixelSize(qRound(ChartPlan::textHeight));
    painter.setFont(font);
    painter.setPen(ink.text);
    for (const ChartPlan::Label &label : plan.labels) {
        double before = painter.fontMetrics().horizontalAdvance(label.text);
        if (label.anchor != Qt::AlignRight)
            before = label.anchor == Qt::AlignLeft ? 0 : before / 2;
        painter.drawText(label.baseline - QPointF(before, 0), label.text);
    }
}

} // namespace vaward
