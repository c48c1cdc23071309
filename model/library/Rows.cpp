#include "model/library/Rows.h"

#include <QtEndian>

#include <zlib.h>

namespace vaward {
namespace {

QDateTime storedTime(const QVariant &column)
{
    return column.isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(column.toLongLong());
}

QVariant timeColumn(const QDateTime &time)
{
    return time.isValid() ? QVariant(time.toMSecsSinceEpoch()) : QVariant();
}

} // namespace

Checksum checksumOf(const QVariantList &columns)
{
    uLong sum = 0;
    const auto addBytes = [&sum](const void *bytes, qsizetype size) {
        sum = crc32(sum, static_cast<const Bytef *>(bytes), uInt(size));
    };
    const auto addNumber = [&](qint64 number) {
        const qint64_le ordered(number);
        addBytes(&ordered, sizeof ordered);
    };
    for (const QVariant &column : columns) {
        const bool text = column.typeId() == QMetaType::QString;
        if (!column.isNull() && !text && column.typeId() != QMetaType::QByteArray) {
            addNumber(column.toLongLong());
            continue;
        }
        // Null and empty count alike, as Qt does not keep them apart.
        const QByteArray bytes = text ? storableText(column.toString()).toUtf8() : column.toByteArray();
        addNumber(text ? -bytes.size() : bytes.size());
        if (!bytes.isEmpty())
            addBytes(bytes.constData(), bytes.size());
    }
    return Checksum(sum);
}

std::optional<QVariantList> soundColumns(const QSqlQuery &row)
{
    QVariantList columns = Database::columnsOf(row);
    const Checksum stored = columns.takeLast().toLongLong();
    return stored == checksumOf(columns) ? std::optional(std::move(columns)) : std::nullopt;
}

std::optional<QVariantList> soundRow(Database &database, const QString &sql, const QVariantList &values)
{
    QSqlQuery row = database.run(sql, values);
    if (!Database::next(row))
        return std::nullopt;
    std::optional<QVariantList> columns = soundColumns(row);
    if (!columns)
        throw StorageFault::damagedContent();
    return columns;
}

Checksum putRow(Database &database, const QString &table, const QVariantList &columns)
{
    const Checksum checksum = checksumOf(columns);
    const QString values = " INTO " + table + " VALUES (?" + QString(", ?").repeated(columns.size()) + ')';
    // Replacing a document's row would delete all rows that refer to it.
    const QString updating =
        " ON CONFLICT (id) DO UPDATE SET"
        " (kind, name, sort_key, rules, number, head, revision, saved, deleted, last_step,"
        " checksum) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    const QVariantList row = columns + QVariantList{checksum};
    if (table == u"documents")
        database.run("INSERT" + values + updating, row + row.mid(1));
    else
        database.run("REPLACE" + values, row);
    return checksum;
}

DocumentKind storedKind(const QVariant &column)
{
    const int kind = column.toInt();
    if (kind < 0 || kind >= int(allDocumentKinds.size()))
        throw StorageFault::damagedContent();
    return DocumentKind(kind);
}

DocumentRow DocumentRow::from(const QVariantList &columns)
{
    return {{DocumentId(columns[0].toString()), storedKind(columns[1]), columns[2].toString(),
             DocumentId(columns[4].toString()), columns[5].toInt()},
            columns[6].toInt(),
            columns[7].toLongLong(),
            storedTime(columns[8]),
            storedTime(columns[9]),
            columns[10].toLongLong()};
}

QVariantList DocumentRow::columns() const
{
    return {listing.id.text(),    int(listing.kind),   listing.name, sortKey(listing.name),
            listing.rules.text(), listing.number,      head,         revision,
            timeColumn(saved),    timeColumn(deleted), lastStep};
}

BodyRow BodyRow::from(const QVariantList &columns)
{
    return {DocumentId(columns[0].toString()), {columns[1].toString(), columns[2].toByteArray()}};
}

QVariantList BodyRow::columns() const
{
    return {document.text(), body.ruleSets, body.json};
}

StepRow StepRow::from(const QVariantList &columns)
{
    return {DocumentId(columns[0].toString()),
            columns[1].toInt(),
            {columns[2].toString(), columns[3].toByteArray(), columns[4].toByteArray()},
            columns[5].toLongLong()};
}

QVariantList StepRow::columns() const
{
    return {document.text(), position, step.command, step.effects, step.account, previous};
}

VersionRow VersionRow::from(const QVariantList &columns)
{
    const Listing listing{.id = DocumentId(columns[1].toString()),
                          .name = columns[2].toString(),
                          .rules = DocumentId(columns[3].toString()),
                          .number = columns[4].toInt()};
    return {{VersionId(columns[0].toInt()), listing, storedTime(columns[5])},
            storedTime(columns[6]),
            {columns[7].toString(), columns[8].toByteArray()}};
}

QVariantList VersionRow::columns() const
{
    const Listing &listing = version.listing;
    return {version.id.value(),   listing.id.text(), listing.name,
            listing.rules.text(), listing.number,    timeColumn(version.saved),
            timeColumn(replaced), body.ruleSets,     body.json};
}

} // namespace vaward
