#pragma once

#include "model/library/Bodies.h"
#include "model/library/Listing.h"

namespace vaward {

/// A random number that changes with each change to a document, so that no restored backup can repeat one.
using Revision = qint64;

/// The library's rows. The caller holds the transaction. Throws StorageFault.
class Tables
{
public:
    enum class Place { Shelf, Bin };

    explicit Tables(Database &database) : m_database(database), m_bodies(database) {}

    QList<Listing> list(DocumentKind kind);
    QList<Listing> recent(int count);
    std::optional<Listing> find(const DocumentId &id);
    QList<BinnedDocument> bin();
    std::optional<Revision> revisionOf(const DocumentId &id);

    Document read(const DocumentId &id, Place place = Place::Shelf);
    Revision write(const Document &document);
    Revision writeSteps(const Game &game, int firstChanged);
    Revision setBinned(const DocumentId &id, bool binned);
    void erase(const DocumentId &id);

    /// Adds the stored state to the document's versions, unless one was added a moment ago and not `always`.
    void keepVersion(const DocumentId &id, bool always);
    QList<Version> versions(const DocumentId &id);
    Document readVersion(VersionId version);

    QString fact(const QString &key);
    void setFact(const QString &key, const QString &value);

    /// Takes the rows of the attached database with that name in place of its own.
    void replaceAllWith(const QString &schemaName);

private:
    void readSteps(Game &game);
    void thinVersions(const DocumentId &id);

    Database &m_database;
    Bodies m_bodies;
};

} // namespace vaward
