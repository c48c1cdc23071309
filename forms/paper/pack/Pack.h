#pragma once

#include "forms/paper/sheets/PackOptions.h"
#include "model/document/Document.h"
#include "rules/base/Result.h"

namespace vaward::paper {

/// Everything for the table, laid out.
struct Pack
{
    QString title;
    /// None where no chosen sheet applies.
    Pages pages;
    /// Of each sheet that is in it.
    QMap<Sheet, int> firstPage;
    /// Sentences on what will not print as the player expects.
    QStringList warnings;
};

/// Needs a QGuiApplication. Fails only for a game that is damaged.
Result<Pack> packOf(const QList<Document> &documents, const PackOptions &options);

/// Those that would have anything on them, whichever are chosen.
QList<Sheet> sheetsThatApply(const QList<Document> &documents, PackOptions options);

} // namespace vaward::paper
