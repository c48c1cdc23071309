#pragma once

#include "forms/paper/layout/Block.h"
#include "rules/base/Result.h"

class QWidget;

// Each gives false where the player cancels.

namespace vaward::paper {

/// Asks for a printer, and prints.
Result<bool> askAndPrint(const Pages &pages, const QString &title, QWidget *parent, bool duplex = false);

/// Asks for a file, and writes the PDF.
Result<bool> askAndSavePdf(const Pages &pages, const QString &title, QWidget *parent);

} // namespace vaward::paper
