#include "model/library/Backups.h"

#include "model/library/Checks.h"
#include "model/library/Condition.h"
#include "model/library/Tables.h"
#include "rules/base/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

namespace vaward {
namespace {

constexpr int secondsBetweenBackups = 3600;
constexpr int newestBackupsKept = 5;
constexpr int dailyBackupsKept = 7;
constexpr int monthlyBackupsKept = 6;

const QStringList reasonWords{"automatic", "before-upgrade", "before-restore"};

std::optional<Backup> backupAt(const QFileInfo &file)
{
    static const QRegularExpression form(
        R"(^(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)(\d\d\.\d{3})_([a-z-]+)\.sqlite$)");
    const QRegularExpressionMatch name = form.match(file.fileName());
    const qsizetype reason = reasonWords.indexOf(name.captured(5));
    if (reason < 0)
        return std::nullopt;
    const QString time =
        QString("%1T%2:%3:%4Z").arg(name.captured(1), name.captured(2), name.captured(3), name.captured(4));
    return Backup{file.filePath(), QDateTime::fromString(time, Qt::ISODateWithMs), Backup::Reason(reason)};
}

void copyDatabase(Database &database, const QString &targetPath, Progress *progress)
{
    checkStructure(database);
    const QTemporaryDir folder(QFileInfo(targetPath).absoluteFilePath() + ".part-XXXXXX");
    if (!folder.isValid())
        throw StorageFault{StorageFault::Kind::Other, folder.errorString()};
    const QString partPath = folder.filePath("copy.sqlite");
    database.run("VACUUM INTO ?", {partPath});
    {
        Database copy(partPath, Database::Access::Inspect);
        checkInDepth(copy, progress);
    }
    reportOrStop(progress, 1, 1);
    // QFile::rename() does not replace a file in one step.
    std::error_code error;
    std::filesystem::rename(QFileInfo(partPath).filesystemFilePath(),
                            QFileInfo(targetPath).filesystemFilePath(), error);
    if (error)
        throw StorageFault{StorageFault::Kind::Other, QString::fromLocal8Bit(error.message().c_str())};
}

/// Keeps the newest few, the last of each recent day and month, and those made before an upgrade.
void dropOldBackups(const QString &libraryPath)
{
    // What a killed program left half made.
    for (const QFileInfo &part :
         QDir(backupFolderOf(libraryPath)).entryInfoList({"*.sqlite.part-*"}, QDir::Dirs)) {
        if (part.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > secondsBetweenBackups)
            QDir(part.filePath()).removeRecursively();
    }
    QMap<Backup::Reason, int> counts;
    QSet<QDate> days;
    QSet<QDate> months;
    const auto isFirstOf = [](QSet<QDate> &periods, QDate period, int most) {
        const bool first = periods.size() < most && !periods.contains(period);
        if (first)
            periods.insert(period);
        return first;
    };
    for (const Backup &backup : backupsOf(libraryPath)) {
        const QDate day = backup.made.date();
        bool kept =
            ++counts[backup.reason] <= newestBackupsKept || backup.reason == Backup::Reason::BeforeUpgrade;
        if (backup.reason == Backup::Reason::Automatic) {
            kept |= isFirstOf(days, day, dailyBackupsKept);
            kept |= isFirstOf(months, day.addDays(1 - day.day()), monthlyBackupsKept);
        }
        if (!kept)
            QFile::remove(backup.path);
    }
}

bool isBackupDue(Database &database, const QString &libraryPath, const QDateTime &now)
{
    const QVariant lastChange = database.value("SELECT max(saved) FROM documents");
    if (lastChange.isNull())
        return false;
    // One from the future was made under a wrong clock, and must not hold up those to come.
    for (const Backup &backup : backupsOf(libraryPath)) {
        if (backup.made <= now)
            return backup.made.secsTo(now) >= secondsBetweenBackups
                   && lastChange.toLongLong() >= backup.made.toMSecsSinceEpoch();
    }
    return true;
}

tl::unexpected<Error> backupFailure(const QString &target, const StorageFault &fault)
{
    return failure(
        Tr::tr("Cannot back up the library to %1: %2.").arg(QDir::toNativeSeparators(target), fault.cause));
}

} // namespace

QString backupFolderOf(const QString &libraryPath)
{
    return QFileInfo(libraryPath).absoluteFilePath() + ".backups";
}

QList<Backup> backupsOf(const QString &libraryPath)
{
    QList<Backup> backups;
    const QDir folder(backupFolderOf(libraryPath));
    for (const QFileInfo &file : folder.entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const std::optional<Backup> backup = backupAt(file))
            backups.append(*backup);
    }
    return backups;
}

std::optional<Backup> lastGoodBackup(const QString &libraryPath)
{
    for (const Backup &backup : backupsOf(libraryPath)) {
        if (conditionOf(backup.path) == LibraryCondition::Sound)
            return backup;
    }
    return std::nullopt;
}

Result<QList<Listing>> contentsOfBackup(const QString &backupPath)
{
    try {
        Database database(backupPath, Database::Access::Inspect);
        Tables tables(database);
        QList<Listing> contents;
        for (const DocumentKind kind : allDocumentKinds)
            contents += tables.list(kind);
        return contents;
    } catch (const StorageFault &fault) {
        return failure(Tr::tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(backupPath), fault.cause));
    }
}

Result<> backUpLibrary(const QString &libraryPath, const QString &targetPath, Progress *progress)
{
    try {
        if (QFileInfo(targetPath) == QFileInfo(libraryPath))
            throw StorageFault{StorageFault::Kind::Other, Tr::tr("that is the library itself")};
        Database database(libraryPath, Database::Access::Inspect);
        copyDatabase(database, targetPath, progress);
        return {};
    } catch (const StorageFault &fault) {
        return backupFailure(targetPath, fault);
    }
}

Result<> backUpIfDue(const QString &libraryPath, const QDateTime &now, Progress *progress)
{
    try {
        Database database(libraryPath, Database::Access::Inspect);
        if (database.isWritable() && isBackupDue(database, libraryPath, now))
            keepBackup(database, libraryPath, Backup::Reason::Automatic, now, progress);
        return {};
    } catch (const StorageFault &fault) {
        return backupFailure(backupFolderOf(libraryPath), fault);
    }
}

Result<> backUpBeforeRestore(const QString &libraryPath, Progress *progress)
{
    try {
        Database database(libraryPath, Database::Access::Inspect);
        keepBackup(database, libraryPath, Backup::Reason::BeforeRestore, QDateTime::currentDateTimeUtc(),
                   progress);
        return {};
    } catch (const StorageFault &fault) {
        return backupFailure(backupFolderOf(libraryPath), fault);
    }
}

void keepBackup(Database &database, const QString &libraryPath, Backup::Reason reason, const QDateTime &now,
                Progress *progress)
{
    const QDir folder(backupFolderOf(libraryPath));
    folder.mkpath(".");
    const QString time = QLocale::c().toString(now.toUTC(), "yyyy-MM-dd_HHmmss.zzz");
    copyDatabase(database, folder.filePath(time + '_' + reasonWords[int(reason)] + ".sqlite"), progress);
    dropOldBackups(libraryPath);
}

} // namespace vaward
