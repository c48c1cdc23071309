#include "model/library/Recovery.h"

#include "model/library/Backups.h"
#include "model/library/LibrarySchema.h"
#include "rules/base/Tr.h"

#include <QDir>

namespace vaward {
namespace {

/// Reading this much takes a few milliseconds. A larger library is checked when it is backed up.
constexpr qint64 bytesCheckedAtOpening = 2 << 20;

/// Returns whether there is a library. Throws StorageFault.
bool inspect(const QString &path, bool whole)
{
    const QFileInfo file(path);
    if (!file.exists())
        return false;
    if (file.isDir())
        throw StorageFault{StorageFault::Kind::Other, Tr::tr("it is a folder")};
    if (!file.isReadable())
        throw StorageFault{StorageFault::Kind::Other, Tr::tr("you are not allowed to read it")};
    // SQLite takes a file of one byte or none for a new database.
    if (file.size() == 1 || (file.size() == 0 && !backupsOf(path).isEmpty()))
        throw StorageFault::damage();
    Database database(path, Database::Access::Inspect);
    const int version = schemaVersionOf(database);
    // What has been backed up had tables once. They go if the write-ahead log is lost after a crash.
    if (version == 0 && !backupsOf(path).isEmpty())
        throw StorageFault::damage();
    if (whole)
        checkIntegrity(database);
    return version > 0;
}

} // namespace

LibraryCondition conditionOf(const QString &libraryPath)
{
    try {
        return inspect(libraryPath, true) ? LibraryCondition::Sound : LibraryCondition::Missing;
    } catch (const StorageFault &fault) {
        switch (fault.kind) {
        case StorageFault::Kind::Damaged:
            return LibraryCondition::Damaged;
        case StorageFault::Kind::Newer:
            return LibraryCondition::Newer;
        case StorageFault::Kind::Foreign:
            return LibraryCondition::Foreign;
        case StorageFault::Kind::Other:
            break;
        }
        return LibraryCondition::Unreadable;
    }
}

void vetLibrary(const QString &libraryPath)
{
    inspect(libraryPath, QFileInfo(libraryPath).size() <= bytesCheckedAtOpening);
}

QString asidePathOf(const QString &libraryPath)
{
    const QString stem =
        QFileInfo(libraryPath).canonicalFilePath() + ".damaged-" + QDate::currentDate().toString(Qt::ISODate);
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number);
    return path;
}

Result<QString> setAsideAndReplace(const QString &libraryPath, const QString &backupPath)
{
    // Where the path is a link, the file that it leads to is the library.
    const QString path = QFileInfo(libraryPath).canonicalFilePath();
    const QString aside = asidePathOf(path);
    for (const char *ending : {"-wal", "-shm", "-journal", ""}) {
        QFile file(path + ending);
        if (file.exists() && !file.rename(aside + ending))
            return failure(
                Tr::tr("Cannot set %1 aside: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    }
    if (backupPath.isEmpty())
        return aside;
    return backUpLibrary(backupPath, path).map([&] { return aside; });
}

} // namespace vaward
