#pragma once

#include "model/library/Listing.h"
#include "rules/base/Progress.h"
#include "rules/base/Result.h"

#include <memory>

class QTemporaryDir;

namespace vaward {

/// A document that a repair could not bring back exactly as it was last saved.
struct RepairLoss
{
    enum class Kind {
        /// It comes from an earlier version or a backup, as it was `saved`.
        Earlier,
        /// A game, with `steps` steps.
        PiecedTogether,
        Lost
    };

    Kind kind = Kind::Lost;
    QString name;
    QDateTime saved;
    int steps = 0;
};

/// A new library that waits beside a damaged one, and goes away unless it is put in its place.
struct Repair
{
    std::shared_ptr<QTemporaryDir> folder;
    int wholeDocuments = 0;
    QList<RepairLoss> losses;
    /// Part of the list of documents was unreadable, so one that is in no backup may have gone unnamed.
    bool mayLackDocuments = false;
};

/// Takes all that is sound in the library, and for each damaged document the newest whole state that its
/// versions or the backups hold. Changes neither. Any thread may call it.
Result<Repair> prepareRepair(const QString &libraryPath, Progress *progress = nullptr);

/// The unused name that a damaged library would be given.
QString asidePathOf(const QString &libraryPath);

/// Renames the damaged library, which must be closed, and returns its new path.
Result<QString> putInPlace(const Repair &repair, const QString &libraryPath);

} // namespace vaward
