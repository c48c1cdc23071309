#include "forms/army/ArmyClipboard.h"

#include "model/document/DocumentFile.h"
#include "model/exchange/Export.h"
#include "model/exchange/Import.h"
#include "rules/base/Tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace vaward {
namespace {

constexpr QLatin1String excerptMimeType("application/x-vaward-army");

Result<Clipping> clippingOf(const Reading &reading)
{
    if (const QList<ListLine> unread = reading.linesThatAre(ListLine::Status::Unread); !unread.isEmpty()) {
        const ListLine &line = unread.first();
        return failure(Tr::tr("Nothing was pasted, because line %1, “%2”, is not understood: %3")
                           .arg(QString::number(line.number), line.text.left(80), line.why));
    }
    const QList<Army> armies = reading.armies();
    if (armies.isEmpty())
        return failure(Tr::tr("The clipboard holds no units."));
    if (armies.size() > 1)
        return failure(
            Tr::tr("The clipboard holds several armies. Use “Paste a list” to add them to the library."));

    Clipping clipping{armies.first()};
    for (const ListLine &line : reading.doubts())
        clipping.remarks.append(line.why);
    for (const ListLine &line : reading.linesThatAre(ListLine::Status::Skipped))
        clipping.remarks.append(Tr::tr("“%1” was left out.").arg(line.text.left(80)));
    for (const ListFinding &finding : reading.findings)
        clipping.remarks.append(finding.message);
    clipping.remarks.removeDuplicates();
    return clipping;
}

} // namespace

void copyToClipboard(const Army &excerpt)
{
    auto *data = new QMimeData;
    data->setData(excerptMimeType, writeDocuments({excerpt}));
    data->setText(QString::fromUtf8(exportBytes({excerpt}, ExportFormat::Text).value_or(QByteArray())));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Clipping> readClipboard(const SharedRules &rules)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(excerptMimeType)) {
        return readDocuments(data->data(excerptMimeType)).and_then([](const QList<Document> &documents) {
            return clippingOf({.documents = documents});
        });
    }
    if (!data || data->text().trimmed().isEmpty())
        return clippingOf({});
    return importText(data->text(), {.rules = rules}).and_then(clippingOf);
}

} // namespace vaward
