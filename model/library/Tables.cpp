#include "model/library/Tables.h"

#include "model/library/Checks.h"
#include "rules/base/Tr.h"

#include <QRandomGenerator>

namespace vaward {
namespace {

constexpr qint64 millisecondsBetweenVersions = 2 * 60 * 1000;
constexpr int newestVersionsKept = 30;
constexpr int dailyVersionsKept = 100;

/// From the columns id, name, rules and number.
Listing listingAt(const QSqlQuery &row, DocumentKind kind)
{
    return {DocumentId(row.value(0).toString()), kind, row.value(1).toString(),
            DocumentId(row.value(2).toString()), row.value(3).toInt()};
}

DocumentKind kindAt(const QSqlQuery &row, int column)
{
    return storedKind(row.value(column));
}

QDateTime timeAt(const QSqlQuery &row, int column)
{
    return QDateTime::fromMSecsSinceEpoch(row.value(column).toLongLong());
}

StorageFault noSuchDocument()
{
    return {StorageFault::Kind::Other, Tr::tr("that document is no longer in it")};
}

/// Runs `work`, and returns false if that meets a damaged row.
template <class Work>
bool unlessDamaged(Work work)
{
    try {
        work();
        return true;
    } catch (const StorageFault &fault) {
        if (fault.kind != StorageFault::Kind::DamagedContent)
            throw;
        return false;
    }
}

} // namespace

QList<Listing> Tables::list(DocumentKind kind)
{
    QSqlQuery rows = m_database.run("SELECT id, name, rules, number FROM documents"
                                    " WHERE deleted IS NULL AND kind = ? ORDER BY sort_key, id",
                                    {int(kind)});
    QList<Listing> listings;
    while (Database::next(rows))
        listings.append(listingAt(rows, kind));
    return listings;
}

QList<Listing> Tables::recent(int count)
{
    QSqlQuery rows = m_database.run("SELECT id, name, rules, number, kind FROM documents INDEXED BY recency"
                                    " WHERE deleted IS NULL ORDER BY saved DESC LIMIT ?",
                                    {count});
    QList<Listing> listings;
    while (Database::next(rows))
        listings.append(listingAt(rows, kindAt(rows, 4)));
    return listings;
}

std::optional<Listing> Tables::find(const DocumentId &id)
{
    QSqlQuery row = m_database.run(
        "SELECT id, name, rules, number, kind FROM documents WHERE id = ? AND deleted IS NULL", {id.text()});
    return Database::next(row) ? std::optional(listingAt(row, kindAt(row, 4))) : std::nullopt;
}

QList<BinnedDocument> Tables::bin()
{
    QSqlQuery rows = m_database.run("SELECT id, name, rules, number, kind, deleted FROM documents"
                                    " WHERE deleted IS NOT NULL ORDER BY deleted DESC");
    QList<BinnedDocument> binned;
    while (Database::next(rows))
        binned.append({listingAt(rows, kindAt(rows, 4)), timeAt(rows, 5)});
    return binned;
}

std::optional<Revision> Tables::revisionOf(const DocumentId &id)
{
    const QVariant revision = m_database.value("SELECT revision FROM documents WHERE id = ?", {id.text()});
    return revision.isValid() ? std::optional(revision.toLongLong()) : std::nullopt;
}

std::optional<DocumentRow> Tables::rowOf(const DocumentId &id)
{
    const auto columns = soundRow(m_database, "SELECT * FROM documents WHERE id = ?", {id.text()});
    return columns ? std::optional(DocumentRow::from(*columns)) : std::nullopt;
}

Body Tables::bodyOf(const DocumentId &id)
{
    const auto columns = soundRow(m_database, "SELECT * FROM bodies WHERE document = ?", {id.text()});
    if (!columns)
        throw StorageFault::damagedContent();
    return BodyRow::from(*columns).body;
}

Document Tables::read(const DocumentId &id, Place place)
{
    const std::optional<DocumentRow> row = rowOf(id);
    if (!row || row->deleted.isValid() != (place == Place::Bin))
        throw noSuchDocument();
    Document document = m_bodies.decode(row->listing.kind, bodyOf(id));
    // A damaged index can lead to the sound row of another.
    if (storableText(idOf(document).text()) != storableText(id.text()))
        throw StorageFault::damagedContent();
    if (auto *game = std::get_if<Game>(&document)) {
        game->head = row->head;
        game->turn = row->listing.number;
        readSteps(*game, row->lastStep);
    }
    return document;
}

void Tables::readSteps(Game &game, Checksum lastStep)
{
    QSqlQuery rows = m_database.run(
        "SELECT command, effects, account, checksum FROM steps WHERE document = ? ORDER BY position",
        {game.id.text()});
    Checksum previous = 0;
    while (Database::next(rows)) {
        StepRow row{game.id,
                    int(game.steps.size()),
                    {rows.value(0).toString(), rows.value(1).toByteArray(), rows.value(2).toByteArray()},
                    previous};
        previous = checksumOf(row.columns());
        if (previous != rows.value(3).toLongLong())
            throw StorageFault::damagedContent();
        game.steps.append(std::move(row.step));
    }
    if (previous != lastStep || game.head < 0 || game.head > game.steps.size())
        throw StorageFault::damagedContent();
}

Revision Tables::putDocument(DocumentRow row)
{
    row.revision = Revision(QRandomGenerator::system()->generate64() >> 1);
    putRow(m_database, "documents", row.columns());
    return row.revision;
}

/// Returns the checksum of the game's last step.
Checksum Tables::putSteps(const Game &game, int first, Checksum previous)
{
    m_database.run("DELETE FROM steps WHERE document = ? AND position >= ?", {game.id.text(), first});
    for (int position = first; position < game.steps.size(); ++position)
        previous =
            putRow(m_database, "steps", StepRow{game.id, position, game.steps[position], previous}.columns());
    return previous;
}

Revision Tables::write(const Document &document, const QDateTime &saved, const QDateTime &deleted)
{
    DocumentRow row{.listing = listingOf(document), .saved = saved, .deleted = deleted};
    const BodyRow body{row.listing.id, m_bodies.encode(document)};
    if (const auto *game = std::get_if<Game>(&document)) {
        // Its steps refer to its row, which in turn holds the checksum of the last.
        putDocument(row);
        row.head = std::clamp(game->head, 0, int(game->steps.size()));
        row.lastStep = putSteps(*game, 0, 0);
    }
    const Revision revision = putDocument(row);
    putRow(m_database, "bodies", body.columns());
    return revision;
}

Revision Tables::writeSteps(const Game &game, int firstChanged)
{
    const int first = std::clamp(firstChanged, 0, int(game.steps.size()));
    std::optional<DocumentRow> row;
    std::optional<QVariantList> before;
    const bool sound = unlessDamaged([&] {
        row = rowOf(game.id);
        before = soundRow(m_database, "SELECT * FROM steps WHERE document = ? AND position = ?",
                          {game.id.text(), first - 1});
    });
    if (!sound || !row || row->deleted.isValid() || (first > 0 && !before))
        return write(game);
    row->lastStep = putSteps(game, first, before ? checksumOf(*before) : 0);
    row->head = std::clamp(game.head, 0, int(game.steps.size()));
    row->listing.number = game.turn;
    row->saved = QDateTime::currentDateTimeUtc();
    return putDocument(*row);
}

Revision Tables::setBinned(const DocumentId &id, bool binned)
{
    std::optional<DocumentRow> row = rowOf(id);
    if (!row)
        throw noSuchDocument();
    row->deleted = binned ? QDateTime::currentDateTimeUtc() : QDateTime();
    return putDocument(*row);
}

void Tables::erase(const DocumentId &id)
{
    m_database.run("DELETE FROM documents WHERE id = ? AND deleted IS NOT NULL", {id.text()});
}

void Tables::keepVersion(const DocumentId &id, bool always)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const qint64 last =
        m_database.value("SELECT max(replaced) FROM versions WHERE document = ?", {id.text()}).toLongLong();
    if (!always && std::abs(now - last) < millisecondsBetweenVersions)
        return;
    unlessDamaged([&] {
        if (const std::optional<DocumentRow> row = rowOf(id);
            row && traitsOf(row->listing.kind).keepsVersions)
            putVersion(row->listing, row->saved, bodyOf(id));
    });
}

void Tables::addVersion(const Document &earlier, const QDateTime &saved)
{
    putVersion(listingOf(earlier), saved, m_bodies.encode(earlier));
}

void Tables::putVersion(const Listing &listing, const QDateTime &saved, const Body &body)
{
    const DocumentId &id = listing.id;
    const VersionId newest(m_database.value("SELECT max(id) FROM versions").toInt());
    putRow(m_database, "versions",
           VersionRow{{newest.next(), listing, saved}, QDateTime::currentDateTimeUtc(), body}.columns());
    m_database.run("DELETE FROM versions WHERE document = ?"
                   " AND id NOT IN (SELECT id FROM versions WHERE document = ? ORDER BY id DESC LIMIT ?)"
                   " AND id NOT IN (SELECT max(id) FROM versions WHERE document = ?"
                   " GROUP BY saved / 86400000 ORDER BY 1 DESC LIMIT ?)",
                   {id.text(), id.text(), newestVersionsKept, id.text(), dailyVersionsKept});
}

QList<Version> Tables::versions(const DocumentId &id)
{
    QSqlQuery rows =
        m_database.run("SELECT document, v.name, v.rules, v.number, kind, v.id, v.saved FROM versions v"
                       " JOIN documents d ON d.id = document WHERE document = ? ORDER BY v.id DESC",
                       {id.text()});
    QList<Version> found;
    while (Database::next(rows))
        found.append({VersionId(rows.value(5).toInt()), listingAt(rows, kindAt(rows, 4)), timeAt(rows, 6)});
    return found;
}

Document Tables::readVersion(VersionId version)
{
    const auto columns = soundRow(m_database, "SELECT * FROM versions WHERE id = ?", {version.value()});
    if (!columns) {
        checkStructure(m_database);
        throw noSuchDocument();
    }
    const VersionRow row = VersionRow::from(*columns);
    const std::optional<DocumentRow> present = rowOf(row.version.listing.id);
    if (!present)
        throw StorageFault::damagedContent();
    return m_bodies.decode(present->listing.kind, row.body);
}

QString Tables::fact(const QString &key)
{
    const auto columns = soundRow(m_database, "SELECT * FROM facts WHERE key = ?", {key});
    return columns ? columns->at(1).toString() : QString();
}

void Tables::setFact(const QString &key, const QString &value)
{
    putRow(m_database, "facts", {key, value});
}

} // namespace vaward
