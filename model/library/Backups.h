#pragma once

#include "model/library/Listing.h"
#include "rules/base/Result.h"

// These work on a library's file through a connection of their own, so any thread may call them.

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
/// The newest that passes a check of every page.
std::optional<Backup> lastGoodBackup(const QString &libraryPath);

/// Kind by kind, without the bin.
Result<QList<Listing>> contentsOfBackup(const QString &backupPath);

/// Writes a copy of a sound library, whole or not at all.
Result<> backUpLibrary(const QString &libraryPath, const QString &targetPath);
/// Makes an automatic backup if the library has changed and the last is an hour old, and drops old ones.
Result<> backUpIfDue(const QString &libraryPath, const QDateTime &now = QDateTime::currentDateTimeUtc());

/// Adds a backup of the open library to its folder. Throws StorageFault.
void keepBackup(Database &database, const QString &libraryPath, Backup::Reason reason,
                const QDateTime &now = QDateTime::currentDateTimeUtc());

} // namespace vaward
