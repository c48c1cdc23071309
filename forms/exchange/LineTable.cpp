#include "forms/exchange/LineTable.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QHeaderView>

namespace vaward {
namespace {

QString outcomeOf(const ListLine &line)
{
    using enum ListLine::Status;
    if (line.status == Skipped)
        return Tr::tr("Passed over as a title or remark");
    if (line.status == Read)
        return line.made;
    const QString why = markOf(line.status == Unread ? Level::Warning : Level::Note) + u' ' + line.why;
    return line.made.isEmpty() ? why : line.made + QChar::LineSeparator + why;
}

} // namespace

LineTable::LineTable(QWidget *parent) : QTableWidget(0, 3, parent)
{
    named(this, "lines", Tr::tr("Each line and what was made of it"));
    setProperty("role", "roomy");
    setHorizontalHeaderLabels({Tr::tr("Line"), Tr::tr("The list says"), Tr::tr("Vaward reads")});
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    setColumnWidth(0, scaled(56));
    verticalHeader()->hide();
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && row < m_lines.size())
            emit lineChosen(m_lines[row].number);
    });
}

void LineTable::setLines(const QList<ListLine> &lines)
{
    constexpr int longestShown = 600;
    const QSignalBlocker quiet(this);
    m_lines = lines;
    setCurrentCell(-1, -1);
    setRowCount(int(lines.size()));
    for (int row = 0; row < lines.size(); ++row) {
        const ListLine &line = lines[row];
        const bool unread = line.status == ListLine::Status::Unread;
        const QStringList texts{QString::number(line.number),
                                QString(line.text).replace(u'\t', "  ").left(longestShown),
                                outcomeOf(line).right(longestShown)};
        for (int column = 0; column < texts.size(); ++column) {
            auto *cell = new QTableWidgetItem(texts[column]);
            cell->setTextAlignment(Qt::AlignLeft | Qt::AlignTop);
            if (column == 0 || line.status == ListLine::Status::Skipped)
                cell->setForeground(theme().muted);
            else if (unread)
                cell->setForeground(theme().warning);
            if (unread && column > 0)
                cell->setFont(bodyFont(13, QFont::DemiBold));
            setItem(row, column, cell);
        }
    }
    fitRows();
}

void LineTable::showNextUnread()
{
    for (int step = 1; step <= m_lines.size(); ++step) {
        const int row = (currentRow() + step) % int(m_lines.size());
        if (m_lines[row].status == ListLine::Status::Unread)
            return setCurrentCell(row, 1);
    }
}

void LineTable::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    fitRows();
}

void LineTable::fitRows()
{
    // Measuring is slow, so in a very long list only the lines with something to say are wrapped.
    constexpr int mostMeasured = 400;
    int measured = 0;
    for (int row = 0; row < rowCount() && measured < mostMeasured; ++row) {
        if (rowCount() > mostMeasured && m_lines[row].why.isEmpty())
            continue;
        ++measured;
        int height = 0;
        for (int column = 1; column < columnCount() && item(row, column); ++column) {
            const QFontMetrics metrics(item(row, column)->font().resolve(font()));
            const QRect room(0, 0, columnWidth(column) - scaled(22), 0);
            height = std::max(
                height, metrics.boundingRect(room, Qt::TextWordWrap, item(row, column)->text()).height());
        }
        setRowHeight(row, height + 12);
    }
}

} // namespace vaward
