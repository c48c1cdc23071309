#pragma once

#include "forms/paper/layout/Block.h"

#include <QAbstractScrollArea>

namespace vaward::paper {

/// Pages as they will print, one below the other. Ctrl with the wheel, + and − zoom.
class PagesView : public QAbstractScrollArea
{
public:
    explicit PagesView(QWidget *parent = nullptr);

    /// Keeps the place and the zoom.
    void setPages(Pages pages);
    const Pages &pages() const { return m_pages; }
    void showPage(int index);
    /// By steps of a quarter; at the start a page fills the width.
    void zoom(int steps);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    double pixelsPerMillimetre() const;
    QSize pageSize() const;
    int pagesAcross() const;
    void fitScrollBars();

    Pages m_pages;
    int m_zoom = 0;
};

} // namespace vaward::paper
