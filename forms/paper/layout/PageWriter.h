#pragma once

#include "forms/paper/layout/Flow.h"

class QLocale;

namespace vaward::paper {

enum class PaperSize { A4, Letter };

QSizeF sizeOf(PaperSize paper);
/// Letter where the locale's country uses it, otherwise A4.
PaperSize paperOf(const QLocale &locale);
/// By LC_ALL, LC_PAPER or the system's locale.
PaperSize localPaper();

/// Around the text of a page, footer included.
constexpr double pageMargin = 12;
constexpr double footerHeight = 3.2;

/// The foot of a page: what it is, perhaps a line that measures 100 mm, and "2/3".
Block footer(const QString &title, int page, int pages, double width, bool checkLine);

/// Pours flows into pages, one below the other.
class PageWriter
{
public:
    /// `title` goes in each footer.
    PageWriter(PaperSize paper, QString title);

    /// The width to give a flow that will be set in so many columns.
    double width(int columns = 1) const;
    /// Of a whole page's text, and what is left of it on this one.
    double height() const;
    double room() const { return height() - m_used; }
    int pageCount() const { return int(m_pages.size()); }

    /// The columns of its last page are balanced.
    void add(const Flow &flow, int columns = 1, double gap = 4);
    /// What comes next begins a page. It never makes an empty one.
    void newPage();

    /// With their footers.
    Pages pages(bool checkLine = false) const;

private:
    QSizeF m_paper;
    QString m_title;
    Pages m_pages;
    double m_used;
};

} // namespace vaward::paper
