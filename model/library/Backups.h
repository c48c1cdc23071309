#pragma once

#include "model/library/Listing.h"
#include "rules/base/Progress.h"
#include "rules/base/Result.h"

// These work on a library's file through a connection of their own, so any thread may call them. A copy
// is checked in depth before it gets its name, so a damaged one never counts, and never displaces another.

namespace vaward {

class Database;

/// A whole library, in the folder of backups beside it.
struct Backup
{
    enum class Reason { Automatic, BeforeUpgrade, BeforeRestore };

    QString path;
    QDateTime made;
    Reason reason = Reason::Automatic;
};

QString backupFolderOf(const QString &libraryPath);
/// The newest first.
QList<Backup> backupsOf(const QString &libraryPath);
/// The newest that passes the check in depth.
std::optional<Backup> lastGoodBackup(const QString &libraryPath);

/// Kind by kind, without the bin.
Result<QList<Listing>> contentsOfBackup(const QString &backupPath);

/// Writes a copy of a sound library, whole or not at all.
Result<> backUpLibrary(const QString &libraryPath, const QString &targetPath, Progress *progress = nullptr);
/// Makes an automatic backup if the library has changed and the last is an hour old, and drops old ones.
Result<> backUpIfDue(const QString &libraryPath, const QDateTime &now = QDateTime::currentDateTimeUtc(),
                     Progress *progress = nullptr);
Result<> backUpBeforeRestore(const QString &libraryPath, Progress *progress);

/// Adds a backup of the open library to its folder. Throws StorageFault.
void keepBackup(Database &database, const QString &libraryPath, Backup::Reason reason,
                const QDateTime &now = QDateTime::currentDateTimeUtc(), Progress *progress = nullptr);

} // namespace vaward
