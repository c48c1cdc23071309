#pragma once

#include "model/library/Database.h"
#include "model/library/Listing.h"

// Each row of a library ends in a CRC-32 of its other columns. A step also holds the checksum of the step
// before, and a game that of its last, so that no step can be missing or out of place unnoticed.

namespace vaward {

using Checksum = qint64;
/// A random number that changes with each change to a document, so that no restored backup can repeat one.
using Revision = qint64;

/// Each comes after those that it refers to.
inline constexpr std::array allTables{"rule_sets", "documents", "bodies", "steps", "versions", "facts"};

Checksum checksumOf(const QVariantList &columns);
/// The present row of a `SELECT *`, without its checksum; nothing where the two disagree.
std::optional<QVariantList> soundColumns(const QSqlQuery &row);
/// The first row of a `SELECT *`; nothing where there is none. Throws for one that is not sound.
std::optional<QVariantList> soundRow(Database &database, const QString &sql, const QVariantList &values);
/// Adds a row, with its checksum, in place of any that has the same key. Returns the checksum.
Checksum putRow(Database &database, const QString &table, const QVariantList &columns);

/// Throws for a number that is no kind.
DocumentKind storedKind(const QVariant &column);

/// A row of `documents`: all that lists show, and what changes with each step of a game.
struct DocumentRow
{
    Listing listing;
    int head = 0;
    Revision revision = 0;
    QDateTime saved;
    /// Null unless it is in the bin.
    QDateTime deleted;
    /// Zero where there are no steps.
    Checksum lastStep = 0;

    static DocumentRow from(const QVariantList &columns);
    QVariantList columns() const;
};

/// A document as JSON. A game's steps, head and turn are not part of it.
struct Body
{
    /// The hashes of the rule sets that it refers to, between spaces.
    QString ruleSets;
    QByteArray json;
};

/// A row of `bodies`.
struct BodyRow
{
    DocumentId document;
    Body body;

    static BodyRow from(const QVariantList &columns);
    QVariantList columns() const;
};

/// A row of `steps`.
struct StepRow
{
    DocumentId document;
    int position = 0;
    Step step;
    /// Zero for the first.
    Checksum previous = 0;

    static StepRow from(const QVariantList &columns);
    QVariantList columns() const;
};

/// A row of `versions`. It does not hold the listing's kind, which is its document's.
struct VersionRow
{
    Version version;
    QDateTime replaced;
    Body body;

    static VersionRow from(const QVariantList &columns);
    QVariantList columns() const;
};

} // namespace vaward
