#pragma once

#include "rules/base/Progress.h"

#include <QSqlQuery>
#include <QVariant>

namespace vaward {

/// Thrown within model/library, and turned into an Error before it leaves.
struct StorageFault
{
    enum class Kind {
        /// The file's own structure is damaged, and writing to it could do more harm.
        Damaged,
        /// Some rows are wrong or missing. All else can be read and written.
        DamagedContent,
        Newer,
        Foreign,
        Other
    };

    Kind kind = Kind::Other;
    /// A clause, such as "the disk is full".
    QString cause;

    static StorageFault damage();
    static StorageFault damagedContent();
    static StorageFault readOnly();
    bool isDamage() const { return kind == Kind::Damaged || kind == Kind::DamagedContent; }
};

/// Throws StorageFault once `progress`, if there is one, has been cancelled.
void reportOrStop(Progress *progress, qint64 done, qint64 total);

/// Without the few things that SQLite would not give back as they were: half a surrogate pair, U+FFFE, U+FFFF
/// and a leading byte order mark. Never null.
QString storableText(QString text);

/// Whether the file, and the folder that it is in, can be written; true where there is no file yet.
bool canWrite(const QString &path);

/// A connection to a SQLite file, for the thread that made it. Every failure throws StorageFault.
class Database
{
public:
    enum class Access {
        ReadWrite,
        /// Leaves the file and its folder exactly as they are.
        Inspect
    };

    /// A file that cannot be written is opened for reading. ":memory:" is a database with no file.
    Database(const QString &path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    bool isWritable() const { return m_writable; }

    /// The query stands before its first row. Step through it with next().
    QSqlQuery run(const QString &sql, const QVariantList &values = {});
    /// Unlike QSqlQuery::next(), tells a failure from the end.
    static bool next(QSqlQuery &query);
    static QVariantList columnsOf(const QSqlQuery &row);
    /// The first column of the first row; invalid where there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});

private:
    QString m_connection;
    bool m_writable;
};

/// Rolls back unless it is committed.
class Transaction
{
public:
    enum class Purpose { Reading, Writing };

    Transaction(Database &database, Purpose purpose);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database &m_database;
    bool m_committed = false;
};

} // namespace vaward
