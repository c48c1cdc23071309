#include "forms/shell/PageHolder.h"

#include <QBoxLayout>

namespace vaward {
namespace {

/// QScrollArea would otherwise take a page's preferred height for its least. Only a page with nothing that
/// scrolls inside it asks for that, by its size policy.
class LeastSizeLayout : public QVBoxLayout
{
public:
    using QVBoxLayout::QVBoxLayout;
    bool hasHeightForWidth() const override
    {
        return count() > 0 && itemAt(0)->widget()->sizePolicy().verticalPolicy() == QSizePolicy::Minimum
               && QVBoxLayout::hasHeightForWidth();
    }
};

} // namespace

PageHolder::PageHolder(QWidget *parent) : QScrollArea(parent)
{
    setObjectName("pageHolder");
    auto *content = new QWidget;
    m_layout = new LeastSizeLayout(content);
    m_layout->setContentsMargins(0, 0, 0, 0);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
}

void PageHolder::present(QWidget *page)
{
    if (QWidget *before = std::exchange(m_page, page)) {
        m_layout->removeWidget(before);
        before->hide();
        before->deleteLater();
    }
    m_layout->addWidget(page);
    if (isVisible())
        page->show();
}

void PageHolder::finishEditing()
{
    if (QWidget *focused = window()->focusWidget(); focused && isAncestorOf(focused))
        focused->clearFocus();
}

} // namespace vaward
