#pragma once

#include "model/library/Rows.h"

#include <QSet>

namespace vaward {

/// The sound rows of a library's file, however damaged the rest of it is.
struct Remains
{
    QHash<QString, QByteArray> ruleSets;
    QMap<DocumentId, DocumentRow> documents;
    QMap<DocumentId, Body> bodies;
    QHash<DocumentId, QList<StepRow>> steps;
    /// The oldest first.
    QHash<DocumentId, QList<VersionRow>> versions;
    QMap<QString, QString> facts;
    /// The tables of which some rows could not be read.
    QSet<QString> incomplete;
};

/// Leaves the file as it is.
Remains remainsOf(const QString &path);

} // namespace vaward
