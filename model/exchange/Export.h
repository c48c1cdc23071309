#pragma once

#include "model/document/Document.h"
#include "rules/base/Result.h"

namespace vaward {

enum class ExportFormat { Vaward, Text, Csv, Xlsx, Html, Markdown };

QList<ExportFormat> exportFormats();
/// Without the dot.
QString endingOf(ExportFormat format);
/// By the file's ending. An error lists the endings that there are.
Result<ExportFormat> exportFormatOf(const QString &path);

/// Every format but Vaward's own holds armies only, and so takes the armies of a scenario or game.
Result<QByteArray> exportBytes(const QList<Document> &documents, ExportFormat format);
/// In the format of its ending. The file is replaced whole or not at all.
Result<> exportFile(const QList<Document> &documents, const QString &path);

/// A sentence for each thing in `documents` that `format` leaves behind.
QStringList exportCaveats(const QList<Document> &documents, ExportFormat format);

/// The army itself, or those of a scenario's or game's sides.
QList<Army> armiesIn(const Document &document);

} // namespace vaward
