#pragma once

#include <QImage>
#include <QList>
#include <QRectF>
#include <QTemporaryDir>

namespace vaward {

/// Reads a PDF with Poppler's tools, as anyone else's program would. Lengths are in millimetres.
class PdfReader
{
public:
    struct Word
    {
        QString text;
        QRectF box;
    };

    struct Page
    {
        QSizeF size;
        /// In the order in which they were drawn.
        QList<Word> words;

        QString text() const;
    };

    explicit PdfReader(const QByteArray &pdf);

    const QList<Page> &pages() const { return m_pages; }
    /// All the words, with a space between.
    QString text() const;
    QImage picture(int page, int dotsPerInch) const;

private:
    QTemporaryDir m_folder;
    QList<Page> m_pages;
};

} // namespace vaward
