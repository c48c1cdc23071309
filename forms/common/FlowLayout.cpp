#include "forms/common/FlowLayout.h"

namespace vaward {
namespace {

int dropInLine(Qt::Alignment alignment, int spare)
{
    if (alignment.testFlag(Qt::AlignTop))
        return 0;
    return alignment.testFlag(Qt::AlignBottom) ? spare : spare / 2;
}

} // namespace

FlowLayout::FlowLayout(QWidget *parent, int gap) : QLayout(parent)
{
    setContentsMargins(0, 0, 0, 0);
    setSpacing(gap);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

int FlowLayout::heightForWidth(int width) const
{
    return arrange({0, 0, width, 0}, false);
}

QSize FlowLayout::minimumSize() const
{
    int height = 0;
    for (const QLayoutItem *item : m_items)
        height = std::max(height, item->sizeHint().height());
    return {40, height};
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &rect, bool move) const
{
    const auto sizeOf = [&](const QLayoutItem *item) {
        return item->sizeHint().boundedTo({rect.width(), 10'000});
    };
    QList<QLayoutItem *> shown = m_items;
    shown.removeIf([](const QLayoutItem *item) { return item->isEmpty(); });
    int top = 0;
    for (qsizetype first = 0, end = 0; first < shown.size(); first = end) {
        int height = 0;
        for (int width = 0;
             end < shown.size() && (end == first || width + sizeOf(shown[end]).width() <= rect.width());
             ++end) {
            width += sizeOf(shown[end]).width() + spacing();
            height = std::max(height, sizeOf(shown[end]).height());
        }
        for (int left = 0; move && first < end; ++first) {
            const QSize size = sizeOf(shown[first]);
            const int drop = dropInLine(shown[first]->alignment(), height - size.height());
            shown[first]->setGeometry({rect.topLeft() + QPoint(left, top + drop), size});
            left += size.width() + spacing();
        }
        top += height + spacing();
    }
    return std::max(0, top - spacing());
}

} // namespace vaward
