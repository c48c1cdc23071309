#pragma once

#include "model/document/Document.h"
#include "rules/base/Result.h"

namespace vaward {

constexpr int documentFormatVersion = 2;

/// The bytes of a .vaward file, which holds the documents and all their rules.
QByteArray writeDocuments(const QList<Document> &documents);

/// Reads a .vaward file or a rule set file. An error names the line, or the path of the field.
Result<QList<Document>> readDocuments(const QByteArray &bytes);

} // namespace vaward
