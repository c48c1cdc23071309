#include "forms/shell/restore/Restoring.h"

#include "forms/common/DocumentText.h"
#include "forms/common/LongWork.h"
#include "forms/common/Question.h"
#include "forms/shell/restore/RestoreDialog.h"
#include "model/library/Backups.h"
#include "model/library/Library.h"
#include "model/library/Restore.h"
#include "rules/base/Tr.h"

#include <QDir>
#include <QPushButton>

namespace vaward {
namespace {

constexpr int namesInPreview = 200;

QString previewOf(const Result<Document> &document)
{
    return document ? outlineText(*document) : document.error().message;
}

bool isReported(Workspace &workspace, const Result<> &outcome, const QString &success)
{
    if (outcome)
        workspace.notify(success);
    else
        workspace.complain(outcome.error());
    return outcome.has_value();
}

bool confirmsErasing(QWidget *parent, int count)
{
    return ask(parent, Tr::tr("Delete for good?"),
               Tr::tr(
                   "%n document(s) will be removed from the bin, with all earlier versions. This cannot be undone.",
                   nullptr, count),
               {{"erase", Tr::tr("Delete for good")}, {"cancel", Tr::tr("Cancel")}})
           == "erase";
}

QString reasonText(Backup::Reason reason)
{
    return QStringList{Tr::tr("Automatic"), Tr::tr("Before an upgrade"), Tr::tr("Before a restore")}.at(
        int(reason));
}

QString contentsText(const QString &backupPath)
{
    const Result<QList<Listing>> contents = contentsOfBackup(backupPath);
    if (!contents)
        return contents.error().message;
    QStringList lines{Tr::tr("%n document(s)", nullptr, int(contents->size()))};
    std::optional<DocumentKind> section;
    for (const Listing &listing : contents->mid(0, namesInPreview)) {
        if (std::exchange(section, listing.kind) != listing.kind)
            lines << QString() << traitsOf(listing.kind).plural().toUpper();
        lines.append(shownName(listing));
    }
    return lines.join('\n') + (contents->size() > namesInPreview ? "\n…" : "");
}

QString backupFilter()
{
    return Tr::tr("Vaward libraries") + " (*.sqlite);;" + Tr::tr("All files") + " (*)";
}

} // namespace

void showBin(Workspace &workspace, QWidget *parent)
{
    Library &library = workspace.library();
    RestoreDialog dialog("binDialog",
                         {Tr::tr("Bin"),
                          Tr::tr("What you delete waits here until you remove it for good."),
                          Tr::tr("The bin is empty."),
                          {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Deleted")}},
                         parent);
    QList<DocumentId> ids;
    const auto fill = [&] {
        QList<QStringList> rows;
        ids.clear();
        for (const BinnedDocument &binned : library.bin()) {
            ids.append(binned.listing.id);
            rows.append({shownName(binned.listing), summaryOf(binned.listing), momentText(binned.deleted)});
        }
        dialog.setRows(rows, [&](int row) { return previewOf(library.loadFromBin(ids[row])); });
    };
    const auto erase = [&](const QList<DocumentId> &doomed) {
        if (confirmsErasing(&dialog, int(doomed.size()))) {
            if (const auto erased = library.erase(doomed); !erased)
                workspace.complain(erased.error());
        }
        fill();
    };
    QObject::connect(dialog.addButton("eraseOne", Tr::tr("Delete for good"), true), &QPushButton::clicked,
                     [&] { erase({ids[dialog.chosenRow()]}); });
    QObject::connect(dialog.addButton("emptyBin", Tr::tr("Empty the bin"), true), &QPushButton::clicked,
                     [&] { erase(ids); });
    fill();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const DocumentId id = ids[dialog.chosenRow()];
    if (isReported(workspace, library.restoreFromBin(id), Tr::tr("Restored from the bin.")))
        workspace.open(id);
}

bool showHistory(Workspace &workspace, const DocumentId &id, QWidget *parent)
{
    Library &library = workspace.library();
    RestoreDialog dialog("historyDialog",
                         {Tr::tr("Earlier versions"),
                          Tr::tr("Restoring a version keeps the present one in this list."),
                          Tr::tr("There are no earlier versions yet. They are kept as you edit."),
                          {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Saved")}},
                         parent);
    const QList<Version> versions = library.versions(id);
    QList<QStringList> rows;
    for (const Version &version : versions)
        rows.append({shownName(version.listing), summaryOf(version.listing), momentText(version.saved)});
    dialog.setRows(rows, [&](int row) { return previewOf(library.loadVersion(versions[row].id)); });
    return dialog.exec() == QDialog::Accepted
           && isReported(workspace, library.restoreVersion(versions[dialog.chosenRow()].id),
                         Tr::tr("The earlier version is restored."));
}

void backUpToFile(Workspace &workspace, QWidget *parent)
{
    const QString name = "vaward-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite";
    const QString path = askFileToSave(parent, Tr::tr("Back up the library"), name, backupFilter());
    if (path.isEmpty())
        return;
    const auto made = withProgress(parent, Tr::tr("Back up the library"),
                                   [library = workspace.library().path(), path](Progress *progress) {
                                       return backUpLibrary(library, path, progress);
                                   });
    if (made)
        isReported(workspace, *made,
                   Tr::tr("The whole library is backed up to %1.").arg(QDir::toNativeSeparators(path)));
}

bool showBackups(Workspace &workspace, QWidget *parent)
{
    RestoreDialog dialog(
        "backupsDialog",
        {Tr::tr("Restore a backup"),
         Tr::tr(
             "Its documents come back as they were then. Nothing is discarded: newer documents stay, and later changes are kept as earlier versions, or as a copy of a game."),
         Tr::tr("There are no automatic backups yet."),
         {Tr::tr("Made"), Tr::tr("Kind"), Tr::tr("Size")}},
        parent);
    const QList<Backup> backups = backupsOf(workspace.library().path());
    QList<QStringList> rows;
    for (const Backup &backup : backups)
        rows.append(
            {momentText(backup.made), reasonText(backup.reason),
             QLocale().formattedDataSize(QFileInfo(backup.path).size(), 0, QLocale::DataSizeSIFormat)});
    QString path;
    QObject::connect(dialog.addButton("fromFile", Tr::tr("From a file…"), false), &QPushButton::clicked, [&] {
        path = askFilesToOpen(&dialog, Tr::tr("Restore a backup"), backupFilter()).value(0);
        if (!path.isEmpty())
            dialog.accept();
    });
    dialog.setRows(rows, [&](int row) { return contentsText(backups[row].path); });
    if (dialog.exec() != QDialog::Accepted)
        return false;
    if (path.isEmpty())
        path = backups[dialog.chosenRow()].path;
    const auto restored = withProgress(parent, Tr::tr("Restore a backup"),
                                       [library = workspace.library().path(), path](Progress *progress) {
                                           return restoreBackup(library, path, progress);
                                       });
    return restored && isReported(workspace, *restored, Tr::tr("The backup is restored."));
}

} // namespace vaward
