#pragma once

#include "model/library/Bodies.h"

namespace vaward {

/// Reads and writes documents, versions and facts as rows. Whatever it reads is checked against its checksum,
/// except lists, which come from an index. The caller holds the transaction. Throws StorageFault.
class Tables
{
public:
    enum class Place { Listed, Bin };

    explicit Tables(Database &database) : m_database(database), m_bodies(database) {}

    QList<Listing> list(DocumentKind kind);
    QList<Listing> recent(int count);
    std::optional<Listing> find(const DocumentId &id);
    QList<BinnedDocument> bin();
    std::optional<Revision> revisionOf(const DocumentId &id);
    std::optional<DocumentRow> rowOf(const DocumentId &id);

    Document read(const DocumentId &id, Place place = Place::Listed);
    /// Takes the place of what is stored, even if that is damaged.
    Revision write(const Document &document, const QDateTime &saved = QDateTime::currentDateTimeUtc(),
                   const QDateTime &deleted = {});
    Revision writeSteps(const Game &game, int firstChanged);
    Revision setBinned(const DocumentId &id, bool binned);
    void erase(const DocumentId &id);

    /// Adds the stored state to the document's versions, unless one was added a moment ago and not `always`.
    void keepVersion(const DocumentId &id, bool always);
    /// Adds `earlier` as the newest version of its document, which must be stored.
    void addVersion(const Document &earlier, const QDateTime &saved);
    QList<Version> versions(const DocumentId &id);
    Document readVersion(VersionId version);

    QString fact(const QString &key);
    void setFact(const QString &key, const QString &value);

private:
    Body bodyOf(const DocumentId &id);
    void readSteps(Game &game, Checksum lastStep);
    Revision putDocument(DocumentRow row);
    Checksum putSteps(const Game &game, int first, Checksum previous);
    void putVersion(const Listing &listing, const QDateTime &saved, const Body &body);

    Database &m_database;
    Bodies m_bodies;
};

} // namespace vaward
