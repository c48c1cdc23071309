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

/// A pack, and what each choice of a sheet would cost.
struct CountedPack
{
    Pack pack;
    /// For each sheet that has anything on it, chosen or not: the sheets of paper that it adds to the others
    /// that are chosen. It is 0 where it fits on theirs.
    QMap<Sheet, int> paperAdded;
};

/// It lays out every sheet, and so takes longer than packOf().
Result<CountedPack> countedPackOf(const QList<Document> &documents, const PackOptions &options);

/// The sheets of paper that so many pages take.
int paperFor(qsizetype pages, const PackOptions &options);

/// Those that a text such as "1, 5-6" names, in their order; all for an empty one. A pack that is printed on
/// both sides gives whole leaves, so that no page gets another back.
Result<Pages> chosenPages(const Pages &pages, const QString &numbers, const PackOptions &options);

} // namespace vaward::paper
