#include "forms/exchange/Importing.h"

#include "forms/common/BusyCursor.h"
#include "forms/exchange/ImportDialog.h"
#include "model/document/Files.h"
#include "model/exchange/Arrival.h"
#include "model/exchange/Import.h"
#include "rules/base/Tr.h"

#include <QFileInfo>

namespace vaward {

void bringIn(Workspace &workspace, const QList<Document> &documents)
{
    constexpr int mostNamed = 3;
    DocumentId first;
    QStringList news;
    int added = 0;
    for (const Document &document : documents) {
        const Arrival arrival = arrivalOf(document, workspace.library());
        const QString name = nameOf(arrival.document);
        first = first ? first : idOf(arrival.document);
        if (arrival.kind == Arrival::Kind::Known) {
            news.append(Tr::tr("“%1” is in the library already.").arg(name));
            continue;
        }
        if (!workspace.store(arrival.document))
            continue;
        ++added;
        news.append(arrival.kind == Arrival::Kind::New
                        ? Tr::tr("Added “%1”.").arg(name)
                        : Tr::tr("Added as “%1”, beside the different one that you have.").arg(name));
    }
    if (first)
        workspace.open(first);
    if (!news.isEmpty())
        workspace.notify(
            news.size() <= mostNamed
                ? news.join(u' ')
                : Tr::tr("Added %1 of %2; the library had any others already.").arg(added).arg(news.size()));
}

void importFromFile(Workspace &workspace, const QString &path, QWidget *parent)
{
    const Result<Reading> reading = withBusyCursor([&] { return importFile(path); });
    if (!reading)
        return workspace.complain(reading.error());
    if (reading->lines.isEmpty() && !reading->documents.isEmpty())
        return bringIn(workspace, reading->documents);
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return workspace.complain(bytes.error());
    ImportDialog dialog(workspace, parent);
    dialog.setFile(QFileInfo(path).fileName(), *bytes);
    dialog.exec();
}

} // namespace vaward
