#include "model/library/Condition.h"

#include "model/library/Backups.h"
#include "model/library/Checks.h"
#include "model/library/LibrarySchema.h"
#include "rules/base/Tr.h"

#include <QFileInfo>

namespace vaward {

bool holdsLibrary(const QString &path)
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
    return version > 0;
}

LibraryCondition conditionOf(const QString &libraryPath, Progress *progress)
{
    try {
        if (!holdsLibrary(libraryPath))
            return LibraryCondition::Missing;
        Database database(libraryPath, Database::Access::Inspect);
        checkInDepth(database, progress);
        return LibraryCondition::Sound;
    } catch (const StorageFault &fault) {
        switch (fault.kind) {
        case StorageFault::Kind::Damaged:
            return LibraryCondition::Damaged;
        case StorageFault::Kind::DamagedContent:
            return LibraryCondition::DamagedContent;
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

} // namespace vaward
