#include "forms/paper/output/Printing.h"

#include "forms/paper/output/Pdf.h"
#include "model/document/Files.h"
#include "rules/base/Tr.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>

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
    return printPages(pages, printer).map([] { return true; });
}

Result<bool> askAndSavePdf(const Pages &pages, const QString &title, QWidget *parent)
{
    QSettings settings;
    const QDir folder(settings.value("print/folder", QDir::homePath()).toString());
    QFileDialog dialog(parent, Tr::tr("Save as PDF"), folder.filePath(safeFileName(title) + ".pdf"),
                       Tr::tr("PDF files (*.pdf)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pdf");
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return false;
    const QString path = dialog.selectedFiles().first();
    settings.setValue("print/folder", QFileInfo(path).absolutePath());
    return savePdf(pages, title, path).map([] { return true; });
}

} // namespace vaward::paper
