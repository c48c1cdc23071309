#pragma once

#include "forms/paper/output/Pdf.h"
#include "forms/paper/pack/Pack.h"
#include "tests/support/PaperSamples.h"
#include "tests/support/PdfReader.h"
#include "tests/support/TestProgram.h"

namespace vaward::paper {

inline QByteArray packPdf(const QList<Document> &documents, const PackOptions &options = {})
{
    return pdfOf(packOf(documents, options).value().pages, "Pack").value();
}

inline QString packText(const QList<Document> &documents, const PackOptions &options = {})
{
    return PdfReader(packPdf(documents, options)).text();
}

/// The outlines of that size on a page.
inline QList<QRectF> outlinesOn(const Block &page, const QSizeF &size)
{
    QList<QRectF> outlines;
    for (const Mark &mark : page.marks) {
        if (std::holds_alternative<PlacedBox>(mark) && boundsOf(mark).size() == size)
            outlines.append(boundsOf(mark));
    }
    return outlines;
}

inline QString wordsWithin(const PdfReader::Page &page, const QRectF &area)
{
    QStringList words;
    for (const PdfReader::Word &word : page.words) {
        if (area.contains(word.box))
            words.append(word.text);
    }
    return words.join(' ');
}

} // namespace vaward::paper
