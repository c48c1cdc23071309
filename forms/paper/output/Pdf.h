#pragma once

#include "forms/paper/layout/Block.h"
#include "rules/base/Result.h"

class QPageSize;
class QPrinter;

namespace vaward::paper {

/// Needs a QGuiApplication. Fails where there are no pages.
Result<QByteArray> pdfOf(const Pages &pages, const QString &title);

/// Replaces the file whole, or not at all.
Result<> savePdf(const Pages &pages, const QString &title, const QString &path);

/// At their true size, in the printer's page range.
Result<> printPages(const Pages &pages, QPrinter &printer);

QPageSize pageSizeOf(const Block &page);

/// A warning that names the letters that no installed font has; empty where all can be printed.
QString missingLettersWarning(const Pages &pages);

} // namespace vaward::paper
