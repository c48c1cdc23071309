#include "model/library/Remains.h"

#include <QSqlRecord>

namespace vaward {
namespace {

/// Collects the rows of one file, and notes the tables that have lost some.
class Salvage
{
public:
    Salvage(const QString &path, Remains &remains)
        : m_database(path, Database::Access::Inspect), m_remains(remains)
    {
        // SQLite otherwise reads nothing of a file that is cut short, or has one bad line in its schema.
        m_database.run("PRAGMA writable_schema = ON");
        m_checksums = m_database.run("SELECT * FROM documents LIMIT 0").record().count() > formatOneColumns;
        // A scan can pass over lost rows without a fault.
        for (const QString table : allTables) {
            scan(table, "PRAGMA integrity_check(" + table + ')', {}, [&](const QVariantList &verdict) {
                if (verdict.first().toString() != u"ok")
                    m_remains.incomplete.insert(table);
            });
        }
    }

    bool hasChecksums() const { return m_checksums; }

    /// In the order in which they were added. After a damaged page it goes on with the rows beyond.
    QList<QVariantList> rowsOf(const QString &table)
    {
        constexpr int rowsOnAPage = 300;
        constexpr int doublings = 30;
        QList<QVariantList> rows;
        qint64 last = 0;
        for (int misses = 0; misses < rowsOnAPage + doublings; ++misses) {
            const qint64 skipped =
                misses <= rowsOnAPage ? misses : qint64(rowsOnAPage) << (misses - rowsOnAPage);
            const auto take = [&](QVariantList columns) {
                const qint64 rowId = columns.takeFirst().toLongLong();
                if (rowId > last + skipped)
                    misses = 0;
                last = std::max(last, rowId);
                keep(table, std::move(columns), rows);
            };
            if (scan(table, "SELECT rowid, * FROM " + table + " WHERE rowid > ?", {last + skipped}, take))
                break;
        }
        return rows;
    }

    /// That table has no row ids, so it is read from both ends, and then by the ids of the `bodies`.
    QList<QVariantList> documentRows(const QList<DocumentId> &bodies)
    {
        QList<QVariantList> rows;
        const auto take = [&](QVariantList columns) { keep("documents", std::move(columns), rows); };
        scan("documents", "SELECT * FROM documents", {}, take);
        if (!m_remains.incomplete.contains("documents"))
            return rows;
        scan("documents", "SELECT * FROM documents ORDER BY id DESC", {}, take);
        for (const DocumentId &id : bodies)
            scan("documents", "SELECT * FROM documents WHERE id = ?", {id.text()}, take);
        return rows;
    }

private:
    static constexpr int formatOneColumns = 10;

    /// Returns whether it reached the end.
    template <class Take>
    bool scan(const QString &table, const QString &sql, const QVariantList &values, Take take)
    {
        try {
            for (QSqlQuery rows = m_database.run(sql, values); Database::next(rows);)
                take(Database::columnsOf(rows));
            return true;
        } catch (const StorageFault &) {
            m_remains.incomplete.insert(table);
            return false;
        }
    }

    void keep(const QString &table, QVariantList columns, QList<QVariantList> &rows)
    {
        const Checksum stored = m_checksums ? columns.takeLast().toLongLong() : 0;
        if (m_checksums && stored != checksumOf(columns)) {
            m_remains.incomplete.insert(table);
            return;
        }
        // Format 1 lacks the last column of some tables, and nothing shows that its rows have all the others.
        columns.resize(formatOneColumns + 1);
        rows.append(std::move(columns));
    }

    Database m_database;
    Remains &m_remains;
    bool m_checksums = false;
};

/// Links the steps of format 1 as its upgrade does, as far as none is missing.
void linkSteps(Remains &remains)
{
    for (auto [id, steps] : remains.steps.asKeyValueRange()) {
        Checksum previous = 0;
        int linked = 0;
        for (; linked < steps.size() && steps[linked].position == linked; ++linked) {
            steps[linked].previous = previous;
            previous = checksumOf(steps[linked].columns());
        }
        steps.resize(linked);
        if (remains.documents.contains(id))
            remains.documents[id].lastStep = previous;
    }
}

void collect(const QString &path, Remains &remains)
{
    Salvage salvage(path, remains);
    for (const QVariantList &columns : salvage.rowsOf("rule_sets"))
        remains.ruleSets.insert(columns[0].toString(), columns[1].toByteArray());
    for (const QVariantList &columns : salvage.rowsOf("bodies")) {
        const BodyRow row = BodyRow::from(columns);
        remains.bodies.insert(row.document, row.body);
    }
    for (const QVariantList &columns : salvage.rowsOf("steps")) {
        const StepRow row = StepRow::from(columns);
        remains.steps[row.document].append(row);
    }
    for (const QVariantList &columns : salvage.rowsOf("versions")) {
        const VersionRow row = VersionRow::from(columns);
        remains.versions[row.version.listing.id].append(row);
    }
    for (const QVariantList &columns : salvage.rowsOf("facts"))
        remains.facts.insert(columns[0].toString(), columns[1].toString());
    for (const QVariantList &columns : salvage.documentRows(remains.bodies.keys())) {
        if (columns[1].toUInt() < allDocumentKinds.size())
            remains.documents.insert(DocumentId(columns[0].toString()), DocumentRow::from(columns));
    }
    if (!salvage.hasChecksums())
        linkSteps(remains);
}

} // namespace

Remains remainsOf(const QString &path)
{
    Remains remains;
    try {
        collect(path, remains);
    } catch (const StorageFault &) {
        remains.incomplete = QSet<QString>(allTables.begin(), allTables.end());
    }
    return remains;
}

} // namespace vaward
