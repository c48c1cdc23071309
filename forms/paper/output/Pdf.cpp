#include "forms/paper/output/Pdf.h"

#include "forms/paper/layout/Glyphs.h"
#include "forms/paper/output/BlockPainter.h"
#include "forms/paper/output/PdfLetters.h"
#include "model/document/Files.h"
#include "rules/base/Tr.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace vaward::paper {
namespace {

QString wordsOn(const Pages &pages)
{
    QString words;
    for (const Block &page : pages)
        words += page.words();
    return words;
}

bool paintPages(const Pages &pages, QPagedPaintDevice &device)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.scale(device.logicalDpiX() / 25.4, device.logicalDpiY() / 25.4);
    for (qsizetype at = 0; at < pages.size(); ++at) {
        if (at > 0 && !device.newPage())
            return false;
        paint(painter, pages[at]);
    }
    return painter.end();
}

/// Qt leaves the page range to the program, and the copies too where the printer cannot make them.
Pages pagesAskedFor(const Pages &pages, const QPrinter &printer)
{
    const QPageRanges ranges = printer.pageRanges();
    const bool all = printer.printRange() != QPrinter::PageRange || ranges.isEmpty();
    Pages asked;
    for (int copy = printer.supportsMultipleCopies() ? 1 : printer.copyCount(); copy > 0; --copy) {
        for (int at = 0; at < pages.size(); ++at) {
            if (all || ranges.contains(at + 1))
                asked.append(pages[at]);
        }
    }
    return asked;
}

} // namespace

QPageSize pageSizeOf(const Block &page)
{
    return QPageSize(QSizeF(page.width, page.height), QPageSize::Millimeter);
}

Result<QByteArray> pdfOf(const Pages &pages, const QString &title)
{
    if (pages.isEmpty())
        return failure(Tr::tr("There is nothing to print."));
    // Painting reports success for a file that was cut short, so the PDF is made in memory.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Vaward");
    writer.setPageLayout({pageSizeOf(pages.first()), QPageLayout::Portrait, {}});
    if (!paintPages(pages, writer))
        return failure(Tr::tr("The PDF could not be made."));
    return withLettersAsTyped(buffer.data(), wordsOn(pages));
}

Result<> savePdf(const Pages &pages, const QString &title, const QString &path)
{
    return pdfOf(pages, title).and_then([&](const QByteArray &bytes) { return writeFile(path, bytes); });
}

Result<> printPages(const Pages &pages, QPrinter &printer)
{
    const Pages asked = pagesAskedFor(pages, printer);
    if (asked.isEmpty())
        return failure(Tr::tr("There is nothing to print."));
    printer.setFullPage(true);
    // The print dialog's "Print to file" would otherwise replace a good file with one cut short.
    if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty())
        return savePdf(asked, printer.docName(), printer.outputFileName());
    if (!paintPages(asked, printer) || printer.printerState() == QPrinter::Error)
        return failure(Tr::tr("The printer “%1” did not take the pages.").arg(printer.printerName()));
    return {};
}

QString missingLettersWarning(const Pages &pages)
{
    const QStringList missing = lettersWithoutFont(wordsOn(pages));
    if (missing.isEmpty())
        return {};
    QStringList named;
    for (const QString &letter : missing.mid(0, 8)) {
        const QString code = QString::number(letter.toUcs4().first(), 16).toUpper().rightJustified(4, '0');
        named.append(QString("%1 (U+%2)").arg(letter, code));
    }
    if (named.size() < missing.size())
        named.append("…");
    return Tr::tr("No installed font has these letters, so they print as boxes: %1").arg(named.join(", "));
}

} // namespace vaward::paper
