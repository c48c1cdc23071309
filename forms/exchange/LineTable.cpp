#include "forms/exchange/LineTable.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/exchange/WordColours.h"
#include "rules/base/Tr.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace vaward {
namespace {

QString outcomeOf(const ListLine &line)
{
    const QString made =
        line.status == ListLine::Status::Skipped ? Tr::tr("Passed over as a title or remark") : line.made;
    const QString why =
        (line.status == ListLine::Status::Unread ? markOf(Level::Warning) : "?") + u' ' + line.why;
    return line.why.isEmpty() ? made : made.isEmpty() ? why : made + QChar::LineSeparator + why;
}

constexpr int longestLineShown = 600;
constexpr QMargins cellMargins(8, 6, 8, 6);

/// Sets the text of a line, or what was made of it, in `width`. Returns its height.
qreal layOut(QTextLayout &layout, const ListLine &line, int column, const QFont &font, int width)
{
    QList<QTextLayout::FormatRange> formats;
    layout.setText(column == 1 ? line.text.left(longestLineShown).replace(u'\t', u' ')
                               : outcomeOf(line).right(longestLineShown));
    if (column == 1) {
        for (const WordUse &use : line.uses)
            formats.append({int(use.start), int(use.length), formatOf(use.kind)});
    } else {
        const int why = line.why.isEmpty() ? 0 : int(line.why.size()) + 2;
        QTextCharFormat made;
        made.setForeground(line.status == ListLine::Status::Skipped ? theme().muted : theme().ink);
        QTextCharFormat trouble;
        trouble.setForeground(theme().warning);
        trouble.setFontWeight(line.status == ListLine::Status::Unread ? QFont::DemiBold : QFont::Normal);
        const int start = std::max(0, int(layout.text().size()) - why);
        formats = {{0, start, made}, {start, why, trouble}};
    }
    layout.setFont(font);
    layout.setFormats(formats);
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
        row.setLineWidth(width - cellMargins.left() - cellMargins.right());
        row.setPosition({0, height});
        height += row.height();
    }
    layout.endLayout();
    return height;
}

/// Paints the two columns of text in their colours.
class ColouredLines : public QStyledItemDelegate
{
public:
    ColouredLines(const QList<ListLine> &lines, QObject *parent) : QStyledItemDelegate(parent), m_lines(lines)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setClipRect(option.rect);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().selection);
        painter->setPen(theme().muted);
        const QRect room = option.rect.marginsRemoved(cellMargins);
        if (index.column() == 0) {
            painter->drawText(room, Qt::AlignLeft | Qt::AlignTop, index.data().toString());
        } else {
            QTextLayout layout;
            layOut(layout, m_lines.at(index.row()), index.column(), option.font, option.rect.width());
            layout.draw(painter, room.topLeft());
        }
        painter->restore();
    }

private:
    const QList<ListLine> &m_lines;
};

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
    setItemDelegate(new ColouredLines(m_lines, this));
    connect(this, &QTableWidget::currentCellChanged, this, &LineTable::lineChosen);
}

void LineTable::setLines(const QList<ListLine> &lines)
{
    const QSignalBlocker quiet(this);
    const QString chosen = chosenLine() ? chosenLine()->key : QString();
    m_lines = lines;
    setCurrentCell(-1, -1);
    setRowCount(int(lines.size()));
    for (int row = 0; row < lines.size(); ++row) {
        const ListLine &line = lines[row];
        const QStringList texts{QString::number(line.number), line.text.left(longestLineShown),
                                outcomeOf(line).right(longestLineShown)};
        for (int column = 0; column < texts.size(); ++column)
            setItem(row, column, new QTableWidgetItem(texts[column]));
    }
    fitRows();
    if (const auto found = std::ranges::find(lines, chosen, &ListLine::key); found != lines.end())
        setCurrentCell(int(found - lines.begin()), 1);
    else
        showNextToCheck();
    if (!chosenLine() && !lines.isEmpty())
        setCurrentCell(0, 1);
}

const ListLine *LineTable::chosenLine() const
{
    return currentRow() >= 0 && currentRow() < m_lines.size() ? &m_lines[currentRow()] : nullptr;
}

void LineTable::showNextToCheck()
{
    for (int step = 1; step <= m_lines.size(); ++step) {
        const int row = (currentRow() + step) % int(m_lines.size());
        if (!m_lines.at(row).why.isEmpty())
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
        if (rowCount() > mostMeasured && m_lines.at(row).why.isEmpty())
            continue;
        ++measured;
        qreal height = 0;
        for (int column = 1; column < columnCount(); ++column) {
            QTextLayout layout;
            height = std::max(height, layOut(layout, m_lines.at(row), column, font(), columnWidth(column)));
        }
        setRowHeight(row, qRound(height) + cellMargins.top() + cellMargins.bottom());
    }
}

} // namespace vaward
