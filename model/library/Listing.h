#pragma once

#include "model/document/Document.h"

#include <QDateTime>

namespace vaward {

/// A line in a list of the library.
struct Listing
{
    DocumentId id;
    DocumentKind kind = DocumentKind::Army;
    QString name;
    DocumentId rules;
    /// An army's units, or Game::turn.
    int number = 0;

    bool operator==(const Listing &) const = default;
};

/// A line in the list of the bin.
struct BinnedDocument
{
    Listing listing;
    QDateTime deleted;
};

using VersionId = Serial<struct VersionIdKind>;

/// An earlier state of an army, a scenario or a rule set.
struct Version
{
    VersionId id;
    Listing listing;
    QDateTime saved;
};

/// `name`, or where one of `taken` has it in any letter case, the first of "name (2)", "name (3)" that is
/// free.
QString unusedName(const QString &name, const QList<Listing> &taken);

Listing listingOf(const Document &document);

/// Without accents or capitals, for searching: "Björn" and "BJORN" both give "bjorn".
QString searchKey(const QString &text);
/// Orders names as the library's lists do, with "Host 2" before "Host 10".
QByteArray sortKey(const QString &name);

} // namespace vaward
