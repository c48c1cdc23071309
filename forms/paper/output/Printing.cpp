#include "forms/paper/output/Printing.h"

#include "forms/common/BusyCursor.h"
#include "forms/common/Question.h"
#include "forms/paper/output/Pdf.h"
#include "model/document/Files.h"
#include "rules/base/Tr.h"

#include <QPrintDialog>
#include <QPrinter>

namespace vaward::paper {

Result<bool> askAndPrint(const Pages &pages, const QString &title, QWidget *parent, bool duplex)
{
    if (pages.isEmpty())
        return failure(Tr::tr("There is nothing to print."));
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(title);
    printer.setPageSize(pageSizeOf(pages.first()));
    if (duplex)
        printer.setDuplex(QPrinter::DuplexLongSide);
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, int(pages.size()));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const BusyCursor busy;
    return printPages(pages, printer).map([] { return true; });
}

Result<bool> askAndSavePdf(const Pages &pages, const QString &title, QWidget *parent)
{
    const QString path = askFileToSave(parent, Tr::tr("Save as PDF"), safeFileName(title) + ".pdf",
                                       Tr::tr("PDF files (*.pdf)"));
    if (path.isEmpty())
        return false;
    const BusyCursor busy;
    return savePdf(pages, title, path).map([] { return true; });
}

} // namespace vaward::paper
