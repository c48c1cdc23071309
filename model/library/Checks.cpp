#include "model/library/Checks.h"

#include "model/library/LibrarySchema.h"
#include "model/library/Rows.h"

#include <QSet>

namespace vaward {
namespace {

QSet<QString> columnsAndKeysOf(Database &database)
{
    QSqlQuery rows = database.run(
        "SELECT printf('%s %s %d %d', m.name, c.name, c.cid, c.pk) FROM sqlite_master m, pragma_table_info(m.name) c"
        " UNION SELECT printf('%s %s', m.name, i.name) FROM sqlite_master m, pragma_index_info(m.name) i"
        " UNION SELECT printf('%s %s', m.name, k.[table]) FROM sqlite_master m, pragma_foreign_key_list(m.name) k");
    QSet<QString> parts;
    while (Database::next(rows))
        parts.insert(rows.value(0).toString().toLower());
    return parts;
}

void checkSchema(Database &database, int version)
{
    Database model(":memory:", Database::Access::ReadWrite);
    migrate(model, libraryMigrations().first(version));
    if (!columnsAndKeysOf(database).contains(columnsAndKeysOf(model)))
        throw StorageFault::damage();
}

void checkChecksums(Database &database, Progress *progress)
{
    qint64 total = 0;
    for (const QString table : allTables)
        total += database.value("SELECT count(*) FROM " + table).toLongLong();
    qint64 done = 0;
    for (const QString table : allTables) {
        for (QSqlQuery rows = database.run("SELECT * FROM " + table); Database::next(rows);) {
            reportOrStop(progress, ++done, total);
            if (!soundColumns(rows))
                throw StorageFault::damagedContent();
        }
    }
}

void checkRowReferences(Database &database)
{
    for (const char *fault :
         {"SELECT 1 FROM pragma_foreign_key_check",
          "SELECT 1 FROM documents WHERE id NOT IN (SELECT document FROM bodies)",
          ("SELECT 1 FROM documents WHERE last_step <> coalesce("
           "(SELECT checksum FROM steps WHERE document = id ORDER BY position DESC LIMIT 1), 0)"),
          ("SELECT 1 FROM steps s WHERE position > 0 AND previous IS NOT"
           " (SELECT checksum FROM steps WHERE document = s.document AND position = s.position - 1)")}) {
        if (database.value(fault).isValid())
            throw StorageFault::damagedContent();
    }
    QSqlQuery used = database.run("SELECT rule_sets FROM bodies UNION SELECT rule_sets FROM versions");
    while (Database::next(used)) {
        for (const QString &hash : used.value(0).toString().split(' ', Qt::SkipEmptyParts)) {
            if (!database.value("SELECT 1 FROM rule_sets WHERE hash = ?", {hash}).isValid())
                throw StorageFault::damagedContent();
        }
    }
}

} // namespace

void checkListings(Database &database)
{
    if (database.value("PRAGMA integrity_check(documents)").toString() != "ok")
        throw StorageFault::damage();
}

void checkStructure(Database &database)
{
    if (database.value("PRAGMA integrity_check(1)").toString() != "ok")
        throw StorageFault::damage();
}

void checkInDepth(Database &database, Progress *progress)
{
    const Transaction snapshot(database, Transaction::Purpose::Reading);
    const int version = schemaVersionOf(database);
    checkStructure(database);
    checkSchema(database, version);
    if (version < firstVersionWithChecksums)
        return;
    checkChecksums(database, progress);
    checkRowReferences(database);
}

} // namespace vaward
