#include "forms/paper/output/PagesView.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/paper/output/BlockPainter.h"
#include "rules/base/Tr.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace vaward::paper {
namespace {

constexpr int pageGap = 18;

} // namespace

PagesView::PagesView(QWidget *parent) : QAbstractScrollArea(parent)
{
    named(this, "pagesView", Tr::tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setSingleStep(40);
}

void PagesView::setPages(Pages pages)
{
    m_pages = std::move(pages);
    fitScrollBars();
}

void PagesView::showPage(int index)
{
    verticalScrollBar()->setValue(index / pagesAcross() * (pageSize().height() + pageGap));
}

void PagesView::zoom(int steps)
{
    QScrollBar *bar = verticalScrollBar();
    const double place = bar->value() / double(std::max(1, bar->maximum() + bar->pageStep()));
    m_zoom = std::clamp(m_zoom + steps, -6, 4);
    fitScrollBars();
    bar->setValue(qRound(place * (bar->maximum() + bar->pageStep())));
}

double PagesView::pixelsPerMillimetre() const
{
    const double paper = m_pages.isEmpty() ? 210 : m_pages.first().width;
    return std::max(100, viewport()->width() - 2 * pageGap) / paper * std::pow(1.25, m_zoom);
}

QSize PagesView::pageSize() const
{
    if (m_pages.isEmpty())
        return {1, 1};
    return (QSizeF(m_pages.first().width, m_pages.first().height) * pixelsPerMillimetre()).toSize();
}

int PagesView::pagesAcross() const
{
    return std::max(1, (viewport()->width() - pageGap) / (pageSize().width() + pageGap));
}

void PagesView::fitScrollBars()
{
    const int rows = (int(m_pages.size()) + pagesAcross() - 1) / pagesAcross();
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(
        std::max(0, rows * (pageSize().height() + pageGap) + pageGap - viewport()->height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setMaximum(std::max(0, pageSize().width() + 2 * pageGap - viewport()->width()));
    viewport()->update();
}

void PagesView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().border);
    if (m_pages.isEmpty()) {
        painter.setPen(theme().ink);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("Tick a sheet to see it here."));
        return;
    }
    const QSize step = pageSize() + QSize(pageGap, pageGap);
    const int across = pagesAcross();
    const QPoint first(std::max(pageGap, (viewport()->width() - across * step.width() + pageGap) / 2)
                           - horizontalScrollBar()->value(),
                       pageGap - verticalScrollBar()->value());
    for (int at = 0; at < m_pages.size(); ++at) {
        const QRect page(first + QPoint(at % across * step.width(), at / across * step.height()), pageSize());
        if (!page.intersects(event->rect()))
            continue;
        painter.resetTransform();
        painter.fillRect(page.translated(1, 2), QColor(0, 0, 0, 40));
        painter.fillRect(page, Qt::white);
        painter.setPen(theme().ink);
        painter.drawText(QRect(page.left(), page.top() - pageGap, page.width(), pageGap), Qt::AlignCenter,
                         QString::number(at + 1));
        painter.translate(page.topLeft());
        painter.scale(pixelsPerMillimetre(), pixelsPerMillimetre());
        paint(painter, m_pages[at]);
    }
}

void PagesView::resizeEvent(QResizeEvent *)
{
    fitScrollBars();
}

void PagesView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        zoom(1);
    else if (event->key() == Qt::Key_Minus)
        zoom(-1);
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        showPage(event->key() == Qt::Key_Home ? 0 : int(m_pages.size()) - 1);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void PagesView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0)
        zoom(event->angleDelta().y() > 0 ? 1 : -1);
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace vaward::paper
