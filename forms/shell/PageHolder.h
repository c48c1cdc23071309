#pragma once

#include <QScrollArea>

namespace vaward {

/// Holds one page at a time. Where a page cannot fit, as with very large text, it scrolls rather than push
/// the window off the screen.
class PageHolder : public QScrollArea
{
public:
    explicit PageHolder(QWidget *parent = nullptr);

    /// Takes `page`. The one before is deleted later, so it may be the caller.
    void present(QWidget *page);
    /// Makes an editor on the page finish what is being typed.
    void finishEditing();

private:
    QLayout *m_layout;
    QWidget *m_page = nullptr;
};

} // namespace vaward
