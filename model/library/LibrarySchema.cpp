#include "model/library/LibrarySchema.h"

#include "model/library/Backups.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// "Vawd", in the file's header.
constexpr int applicationId = 0x56617764;

} // namespace

const QList<Migration> &libraryMigrations()
{
    // Times are milliseconds since 1970. A body is JSON, and `rule_sets` the hashes that it refers to.
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): long statements run over several lines.
    static const QList<Migration> migrations{{
        "CREATE TABLE rule_sets (hash TEXT PRIMARY KEY, body BLOB NOT NULL)",
        "CREATE TABLE documents (id TEXT PRIMARY KEY, kind INTEGER NOT NULL, name TEXT NOT NULL,"
        " sort_key BLOB NOT NULL, rules TEXT NOT NULL, number INTEGER NOT NULL, head INTEGER NOT NULL,"
        " revision INTEGER NOT NULL, saved INTEGER NOT NULL, deleted INTEGER) WITHOUT ROWID",
        "CREATE INDEX listings ON documents (deleted, kind, sort_key, id, name, rules, number)",
        "CREATE INDEX recency ON documents (saved)",
        "CREATE TABLE bodies (document TEXT PRIMARY KEY REFERENCES documents ON DELETE CASCADE,"
        " rule_sets TEXT NOT NULL, body BLOB NOT NULL)",
        "CREATE TABLE steps (document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,"
        " position INTEGER NOT NULL, command TEXT NOT NULL, effects BLOB, account BLOB,"
        " PRIMARY KEY (document, position))",
        "CREATE TABLE versions (id INTEGER PRIMARY KEY,"
        " document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE, name TEXT NOT NULL,"
        " rules TEXT NOT NULL, number INTEGER NOT NULL, saved INTEGER NOT NULL, replaced INTEGER NOT NULL,"
        " rule_sets TEXT NOT NULL, body BLOB NOT NULL)",
        "CREATE INDEX histories ON versions (document, replaced)",
        "CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    }};
    // NOLINTEND(bugprone-suspicious-missing-comma)
    return migrations;
}

int schemaVersionOf(Database &database, int newest)
{
    QSqlQuery header =
        database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                     " FROM pragma_application_id, pragma_user_version");
    Database::next(header);
    const int version = header.value(1).toInt();
    if (header.value(0).toInt() == 0 && header.value(2).toInt() == 0 && version == 0)
        return 0;
    if (header.value(0).toInt() != applicationId)
        throw StorageFault{StorageFault::Kind::Foreign, Tr::tr("it is not a Vaward library")};
    if (version > newest)
        throw StorageFault{StorageFault::Kind::Newer,
                           Tr::tr("it was saved by a newer Vaward (format %1; this one reads up to %2)")
                               .arg(version)
                               .arg(newest)};
    if (version < 1)
        throw StorageFault::damage();
    return version;
}

void checkIntegrity(Database &database)
{
    if (database.value("PRAGMA quick_check(1)").toString() != "ok")
        throw StorageFault::damage();
}

void migrate(Database &database, const QString &path, const QList<Migration> &migrations)
{
    const int newest = int(migrations.size());
    const int found = schemaVersionOf(database, newest);
    if (found == newest)
        return;
    if (found > 0)
        keepBackup(database, path, Backup::Reason::BeforeUpgrade);

    Transaction transaction(database, Transaction::Purpose::Writing);
    // Another program may have done the work while this one waited.
    for (int version = schemaVersionOf(database, newest); version < newest; ++version) {
        for (const QString &statement : migrations[version])
            database.run(statement);
    }
    database.run("PRAGMA application_id = " + QString::number(applicationId));
    database.run("PRAGMA user_version = " + QString::number(newest));
    transaction.commit();
}

} // namespace vaward
