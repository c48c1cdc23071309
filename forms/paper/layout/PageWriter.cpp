#include "forms/paper/layout/PageWriter.h"

#include "rules/base/Tr.h"

#include <QLocale>

namespace vaward::paper {
namespace {

constexpr double gutter = 5;
constexpr double checkLength = 100;

Block checkLineBlock()
{
    const Stroke stroke{ink::grey, 0.12};
    Block line{checkLength, 1.6, {PlacedLine{{0, 1.6, checkLength, 1.6}, stroke}}};
    for (int tick = 0; tick <= 10; ++tick) {
        const double x = tick * checkLength / 10;
        line.marks.append(PlacedLine{{x, tick % 5 == 0 ? 0 : 0.9, x, 1.6}, stroke});
    }
    line.append(label(muted(Tr::tr("%1 mm").arg(checkLength), smallestPoints)), 1.5);
    return line;
}

/// Where each column ends, filled in turn to `height`.
QList<qsizetype> columnEnds(const Flow &flow, qsizetype first, int columns, double height, bool mustTake)
{
    QList<qsizetype> ends;
    for (int column = 0; column < columns; ++column)
        ends.append(first = flow.endOfColumn(first, height, mustTake));
    return ends;
}

QList<qsizetype> balancedEnds(const Flow &flow, qsizetype first, int columns, double height, bool mustTake)
{
    QList<qsizetype> best = columnEnds(flow, first, columns, height, mustTake);
    if (columns == 1 || best.last() < flow.items().size())
        return best;
    for (double low = 0; height - low > 0.5;) {
        const double middle = (low + height) / 2;
        const QList<qsizetype> ends = columnEnds(flow, first, columns, middle, false);
        const bool holdsAll = ends.last() == flow.items().size();
        (holdsAll ? height : low) = middle;
        if (holdsAll)
            best = ends;
    }
    return best;
}

} // namespace

QSizeF sizeOf(PaperSize paper)
{
    return paper == PaperSize::A4 ? QSizeF(210, 297) : QSizeF(215.9, 279.4);
}

PaperSize paperOf(const QLocale &locale)
{
    static const QStringList letterCountries{"US", "CA", "MX", "PR", "PH", "CL", "CO",
                                             "VE", "CR", "GT", "NI", "PA", "SV", "BZ"};
    return letterCountries.contains(QLocale::territoryToCode(locale.territory())) ? PaperSize::Letter
                                                                                  : PaperSize::A4;
}

PaperSize localPaper()
{
    for (const char *variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return paperOf(QLocale(qEnvironmentVariable(variable)));
    }
    return paperOf(QLocale::system());
}

Block footer(const QString &title, int page, int pages, double width, bool checkLine)
{
    Block right = checkLine ? checkLineBlock() : Block();
    if (pages > 1)
        right.append(label(muted(QString("%1/%2").arg(page).arg(pages), smallestPoints)), 5);
    Block foot{width, footerHeight};
    foot.place(elided(muted(title, smallestPoints).first(), width - right.width - 4), {});
    foot.place(right, {width - right.width, 0});
    return foot;
}

PageWriter::PageWriter(PaperSize paper, QString title)
    : m_paper(sizeOf(paper)), m_title(std::move(title)), m_used(height())
{}

double PageWriter::width(int columns) const
{
    return (m_paper.width() - 2 * pageMargin - (columns - 1) * gutter) / columns;
}

double PageWriter::height() const
{
    return m_paper.height() - 2 * pageMargin - footerHeight - 2;
}

void PageWriter::newPage()
{
    m_used = height();
}

void PageWriter::add(const Flow &flow, int columns, double gap)
{
    const Flow cut = flow.cutFor(height());
    for (qsizetype first = 0; first < cut.items().size(); gap = height()) {
        double top = m_used + gap;
        QList<qsizetype> ends = balancedEnds(cut, first, columns, height() - top, false);
        if (ends.last() == first) {
            m_pages.append(Block{m_paper.width(), m_paper.height()});
            top = m_used = 0;
            ends = balancedEnds(cut, first, columns, height(), true);
        }
        for (int at = 0; at < columns; ++at) {
            const Block column = cut.column(first, ends[at]);
            m_pages.last().place(column, {pageMargin + at * (width(columns) + gutter), pageMargin + top});
            m_used = std::max(m_used, top + column.height);
            first = ends[at];
        }
    }
}

Pages PageWriter::pages(bool checkLine) const
{
    Pages pages = m_pages;
    for (int at = 0; at < pageCount(); ++at) {
        pages[at].place(footer(m_title, at + 1, pageCount(), width(), checkLine),
                        {pageMargin, m_paper.height() - pageMargin - footerHeight});
    }
    return pages;
}

} // namespace vaward::paper
