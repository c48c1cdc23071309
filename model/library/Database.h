#pragma once

#include "rules/base/Result.h"

#include <QSqlQuery>
#include <QVariant>

namespace vaward {

/// Thrown within model/library, and turned into an Error before it leaves.
struct StorageFault
{
    enum class Kind { Damaged, Newer, Foreign, Other };

    Kind kind = Kind::Other;
    /// A clause, such as "the disk is full".
    QString cause;

    static StorageFault damage();
};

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
