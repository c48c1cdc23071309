#include "forms/exchange/Importing.h"

#include "forms/common/LongWork.h"
#include "forms/exchange/ImportDialog.h"
#include "model/document/Files.h"
#include "model/exchange/Arrival.h"
#include "model/exchange/Import.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"

#include <QFileInfo>
#include <QWidget>

namespace vaward {
namespace {

/// More than these are stored on another thread.
constexpr int mostStoredAtOnce = 20;

/// What became of some imported documents.
struct Intake
{
    DocumentId first;
    QStringList news;
    int added = 0;
};

/// `store` returns whether it has stored the document.
template <class Store>
Intake takeIn(const QList<Document> &documents, Library &library, Store store, Progress *progress = nullptr)
{
    Intake intake;
    for (int done = 0; const Document &document : documents) {
        if (progress && !progress->report(done++, documents.size()))
            break;
        const Arrival arrival = arrivalOf(document, library);
        const QString name = nameOf(arrival.document);
        intake.first = intake.first ? intake.first : idOf(arrival.document);
        if (arrival.kind == Arrival::Kind::Known) {
            intake.news.append(Tr::tr("“%1” is in the library already.").arg(name));
        } else if (store(arrival.document)) {
            ++intake.added;
            intake.news.append(
                arrival.kind == Arrival::Kind::New
                    ? Tr::tr("Added “%1”.").arg(name)
                    : Tr::tr("Added as “%1”, beside the different one that you have.").arg(name));
        }
    }
    return intake;
}

/// Through a connection of its own, as far as the first failure.
Result<Intake> takeInAt(const QString &libraryPath, const QList<Document> &documents, Progress *progress)
{
    return Library::open(libraryPath).and_then([&](const std::unique_ptr<Library> &library) {
        Result<> saved;
        const Intake intake = takeIn(
            documents, *library,
            [&](const Document &document) {
                if (saved)
                    saved = library->save(document);
                return saved.has_value();
            },
            progress);
        return saved.map([&] { return intake; });
    });
}

void announce(Workspace &workspace, const Intake &intake)
{
    constexpr int mostNamed = 3;
    if (intake.first)
        workspace.open(intake.first);
    if (!intake.news.isEmpty())
        workspace.notify(intake.news.size() <= mostNamed
                             ? intake.news.join(u' ')
                             : Tr::tr("Added %1 of %2; the library had any others already.")
                                   .arg(intake.added)
                                   .arg(intake.news.size()));
}

} // namespace

void bringIn(Workspace &workspace, const QList<Document> &documents)
{
    Library &library = workspace.library();
    if (documents.size() <= mostStoredAtOnce || !library.isWritable())
        return announce(workspace, takeIn(documents, library, [&](const Document &document) {
                            return workspace.store(document);
                        }));
    const auto intake = withProgress(dynamic_cast<QWidget *>(&workspace), Tr::tr("Adding to the library"),
                                     [path = library.path(), documents](Progress *progress) {
                                         return takeInAt(path, documents, progress);
                                     });
    library.lookForOutsideChanges();
    if (!intake)
        workspace.notify(Tr::tr("Cancelled. What had been added stays in the library."));
    else if (*intake)
        announce(workspace, **intake);
    else
        workspace.complain(intake->error());
}

void importFromFile(Workspace &workspace, const QString &path, QWidget *parent)
{
    const auto finished = withProgress(parent, Tr::tr("Reading %1").arg(QFileInfo(path).fileName()),
                                       [path](Progress *) { return importFile(path); });
    if (!finished)
        return;
    const Result<Reading> &reading = *finished;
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
