#include "model/library/Tables.h"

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
    const int kind = row.value(column).toInt();
    if (kind < 0 || kind >= int(std::variant_size_v<Document>))
        throw StorageFault::damage();
    return DocumentKind(kind);
}

QDateTime timeAt(const QSqlQuery &row, int column)
{
    return QDateTime::fromMSecsSinceEpoch(row.value(column).toLongLong());
}

void requireRow(QSqlQuery &query)
{
    if (!Database::next(query))
        throw StorageFault{StorageFault::Kind::Other, Tr::tr("that document is no longer in it")};
}

Revision newRevision()
{
    return Revision(QRandomGenerator::system()->generate64() >> 1);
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

Document Tables::read(const DocumentId &id, Place place)
{
    QSqlQuery row = m_database.run("SELECT kind, rule_sets, body, head, number FROM documents"
                                   " JOIN bodies ON document = id WHERE id = ? AND (deleted IS NULL) = ?",
                                   {id.text(), place == Place::Shelf});
    requireRow(row);
    Document document =
        m_bodies.decode(kindAt(row, 0), {row.value(1).toString(), row.value(2).toByteArray()});
    if (auto *game = std::get_if<Game>(&document)) {
        game->head = row.value(3).toInt();
        game->turn = row.value(4).toInt();
        readSteps(*game);
    }
    return document;
}

void Tables::readSteps(Game &game)
{
    QSqlQuery rows = m_database.run(
        "SELECT command, effects, account FROM steps WHERE document = ? ORDER BY position", {game.id.text()});
    while (Database::next(rows))
        game.steps.append(
            {rows.value(0).toString(), rows.value(1).toByteArray(), rows.value(2).toByteArray()});
    if (game.head < 0 || game.head > game.steps.size())
        throw StorageFault::damage();
}

Revision Tables::write(const Document &document)
{
    const Listing listing = listingOf(document);
    const Body body = m_bodies.encode(document);
    const Revision revision = newRevision();
    m_database.run(
        "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, NULL) ON CONFLICT (id) DO UPDATE SET"
        " kind = excluded.kind, name = excluded.name, sort_key = excluded.sort_key,"
        " rules = excluded.rules, number = excluded.number, revision = excluded.revision,"
        " saved = excluded.saved, deleted = NULL",
        {listing.id.text(), int(listing.kind), listing.name, sortKey(listing.name), listing.rules.text(),
         listing.number, revision, QDateTime::currentMSecsSinceEpoch()});
    m_database.run("INSERT OR REPLACE INTO bodies VALUES (?, ?, ?)",
                   {listing.id.text(), body.ruleSets, body.json});
    const auto *game = std::get_if<Game>(&document);
    return game ? writeSteps(*game, 0) : revision;
}

Revision Tables::writeSteps(const Game &game, int firstChanged)
{
    const QString &id = game.id.text();
    const int stored =
        m_database.value("SELECT max(position) + 1 FROM steps WHERE document = ?", {id}).toInt();
    const int first = std::clamp(firstChanged, 0, std::min(stored, int(game.steps.size())));
    m_database.run("DELETE FROM steps WHERE document = ? AND position >= ?", {id, first});
    for (int position = first; position < game.steps.size(); ++position) {
        const Step &step = game.steps[position];
        m_database.run("INSERT INTO steps VALUES (?, ?, ?, ?, ?)",
                       {id, position, step.command, step.effects, step.account});
    }
    const Revision revision = newRevision();
    m_database.run("UPDATE documents SET head = ?, number = ?, revision = ?, saved = ? WHERE id = ?",
                   {std::clamp(game.head, 0, int(game.steps.size())), game.turn, revision,
                    QDateTime::currentMSecsSinceEpoch(), id});
    return revision;
}

Revision Tables::setBinned(const DocumentId &id, bool binned)
{
    const Revision revision = newRevision();
    const QVariant deleted = binned ? QVariant(QDateTime::currentMSecsSinceEpoch()) : QVariant();
    QSqlQuery row = m_database.run("SELECT 1 FROM documents WHERE id = ?", {id.text()});
    requireRow(row);
    m_database.run("UPDATE documents SET deleted = ?, revision = ? WHERE id = ?",
                   {deleted, revision, id.text()});
    return revision;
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
    m_database.run("INSERT INTO versions (document, name, rules, number, saved, replaced, rule_sets, body)"
                   " SELECT id, name, rules, number, saved, ?, rule_sets, body FROM documents"
                   " JOIN bodies ON document = id WHERE id = ? AND kind <> ?",
                   {now, id.text(), int(DocumentKind::Game)});
    thinVersions(id);
}

void Tables::thinVersions(const DocumentId &id)
{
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
    QSqlQuery row = m_database.run(
        "SELECT kind, rule_sets, body FROM versions v JOIN documents d ON d.id = document WHERE v.id = ?",
        {version.value()});
    requireRow(row);
    return m_bodies.decode(kindAt(row, 0), {row.value(1).toString(), row.value(2).toByteArray()});
}

QString Tables::fact(const QString &key)
{
    return m_database.value("SELECT value FROM facts WHERE key = ?", {key}).toString();
}

void Tables::setFact(const QString &key, const QString &value)
{
    m_database.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", {key, value});
}

void Tables::replaceAllWith(const QString &schemaName)
{
    // Each table comes after those that it refers to.
    for (const QString table : {"rule_sets", "documents", "bodies", "steps", "versions", "facts"}) {
        m_database.run("DELETE FROM main." + table);
        m_database.run(QString("INSERT INTO main.%1 SELECT * FROM %2.%1").arg(table, schemaName));
    }
}

} // namespace vaward
