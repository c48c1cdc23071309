#pragma once

#include "forms/common/Workspace.h"

class QWidget;

namespace vaward {

/// Adds the documents that the library lacks, opens the first, and says what was done.
void bringIn(Workspace &workspace, const QList<Document> &documents);

/// A .vaward file goes straight into the library; a list or a spreadsheet is reviewed first.
void importFromFile(Workspace &workspace, const QString &path, QWidget *parent);

} // namespace vaward
