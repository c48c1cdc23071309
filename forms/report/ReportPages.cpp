#include "forms/report/ReportPages.h"

#include "forms/paper/sheets/PackSource.h"
#include "forms/report/ChartPainter.h"

#include <QPainter>

namespace vaward {
namespace {

constexpr double chartMillimetres = 150;

paper::Block chartBlock(const MoraleChart &chart)
{
    const QSizeF size = ChartPlan::size * (chartMillimetres / ChartPlan::size.width());
    const auto draw = [chart](QPainter &painter, const QSizeF &room) {
        const double scale = room.width() / ChartPlan::size.width();
        painter.scale(scale, scale);
        ChartInk ink{QColor(paper::ink::grey), QColor(paper::ink::hairline)};
        for (const SideId side : bothSides)
            ink.sides[size_t(side)] = paper::inkOfSide(side, chart.lines[size_t(side)].colour);
        paintChart(painter, chart, ink);
    };
    const QString words = chart.lines[0].name + chart.lines[1].name;
    return {size.width(), size.height(), {paper::PlacedDrawing{QRectF({}, size), draw, words}}};
}

paper::Table paperTable(const ReportTable &table)
{
    paper::Table laid;
    for (const QString &heading : table.headings)
        laid.columns.append({heading});
    for (const QStringList &cells : table.rows) {
        paper::Row row;
        for (const QString &cell : cells)
            row.cells.append(paper::plain(cell));
        laid.rows.append(row);
    }
    return laid;
}

} // namespace

paper::Pages reportPages(const BattleReport &report, paper::PaperSize size)
{
    paper::PageWriter writer(size, report.title);
    paper::Flow flow(writer.width());
    flow.addTitle(report.title, report.subtitle);
    flow.addParagraph(paper::strong(report.result, 11), 3);
    for (const ReportSection &section : report.sections) {
        flow.addHeading(section.heading, section.minor ? 11.5 : 15, section.minor ? 3 : 5);
        for (const QString &paragraph : section.paragraphs)
            flow.addParagraph(paper::muted(paragraph));
        if (section.chart)
            flow.add(chartBlock(*section.chart), 2);
        if (section.table)
            flow.addTable(paperTable(*section.table));
        for (const QString &item : section.items)
            flow.addItem(paper::plain("•"), paper::plain(item));
    }
    writer.add(flow);
    return writer.pages();
}

} // namespace vaward
