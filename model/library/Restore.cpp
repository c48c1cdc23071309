#include "model/library/Restore.h"

#include "model/library/Backups.h"
#include "model/library/Checks.h"
#include "model/library/Condition.h"
#include "model/library/LibrarySchema.h"
#include "model/library/Tables.h"
#include "rules/base/Tr.h"

#include <QDir>

namespace vaward {
namespace {

Document storedIn(Tables &tables, const DocumentRow &row)
{
    return tables.read(row.listing.id, row.deleted.isValid() ? Tables::Place::Bin : Tables::Place::Listed);
}

void bringBack(const DocumentRow &row, Tables &backup, Tables &library)
{
    const DocumentId &id = row.listing.id;
    const std::optional<DocumentRow> present = library.rowOf(id);
    const bool binned = row.deleted.isValid();
    if (present && (binned || present->revision == row.revision))
        return;
    const Document document = storedIn(backup, row);
    if (!present) {
        library.write(document, row.saved, row.deleted);
        const QList<Version> versions = backup.versions(id);
        for (qsizetype place = versions.size(); place-- > 0;)
            library.addVersion(backup.readVersion(versions[place].id), versions[place].saved);
        return;
    }
    if (const Document newer = storedIn(library, *present); newer != document) {
        if (traitsOf(kindOf(newer)).keepsVersions) {
            library.keepVersion(id, true);
        } else {
            const QString name =
                unusedName(Tr::tr("%1 (before the restore)").arg(nameOf(newer)), library.list(kindOf(newer)));
            library.write(withIdAndName(newer, newDocumentId(), name), present->saved, present->deleted);
        }
    }
    library.write(document);
}

void merge(Database &backup, Database &library, Progress *progress)
{
    Tables from(backup);
    Tables into(library);
    Transaction transaction(library, Transaction::Purpose::Writing);
    const int total = backup.value("SELECT count(*) FROM documents").toInt();
    int done = 0;
    for (QSqlQuery rows = backup.run("SELECT * FROM documents"); Database::next(rows);) {
        reportOrStop(progress, done++, total);
        bringBack(DocumentRow::from(Database::columnsOf(rows)), from, into);
    }
    for (QSqlQuery rows = backup.run("SELECT key, value FROM facts"); Database::next(rows);) {
        if (const QString key = rows.value(0).toString(); into.fact(key).isEmpty())
            into.setFact(key, rows.value(1).toString());
    }
    reportOrStop(progress, total, total);
    transaction.commit();
}

} // namespace

Result<> restoreBackup(const QString &libraryPath, const QString &backupPath, Progress *progress)
{
    const auto refused = [&](const QString &cause) {
        return failure(Tr::tr("Cannot restore %1: %2.").arg(QDir::toNativeSeparators(backupPath), cause));
    };
    try {
        if (!holdsLibrary(backupPath))
            return refused(Tr::tr("it is not a Vaward library"));
        Database original(backupPath, Database::Access::Inspect);
        checkInDepth(original, progress);
        const UpgradedCopy copy(original);
        if (const Result<> kept = backUpBeforeRestore(libraryPath, progress); !kept)
            return kept;
        Database backup(copy.path(), Database::Access::Inspect);
        Database library(libraryPath, Database::Access::ReadWrite);
        merge(backup, library, progress);
        return {};
    } catch (const StorageFault &fault) {
        return refused(fault.cause);
    }
}

} // namespace vaward
